//! The keys of an object that ask for other rules, or that might.

use ninefold_core::rules::Variant;

use super::members::{JsonMembers, is_string, unquoted};
use crate::cause::Cause;
use crate::error::ReadError;
use crate::read::cells::names::{is_solution_name, plain_name};
use crate::read::cells::rules::WrittenRules;
use crate::read::cells::variant;
use crate::read::context::Span;
use crate::text::words::{is_one_of, lower_words};
use crate::warning::{Doubt, ReadWarning};

/// Keys that are all about rules, so that anything unknown in them deserves a warning.
const RULE_KEYS: [&str; 5] = ["rule", "rules", "constraints", "variant", "variants"];

/// Keys that may hold rules among much else.
#[rustfmt::skip]
const OPTION_KEYS: [&str; 7] = ["options", "settings", "config", "meta", "metadata", "info", "extra"];

const CLASSIC_NAMES: [&str; 6] = [
    "classic", "standard", "normal", "regular", "plain", "default",
];

/// Flags that describe a puzzle or a game and change no rule, ninefold's own among them.
#[rustfmt::skip]
const HARMLESS_FLAGS: [&str; 12] = [
    "unique", "minimal", "complete", "reachedlimit", "seislowerbound", "completed", "valid",
    "solvable", "symmetric", "paused", "success", "ok",
];

/// The unknown keys of one object that are kept for warnings.
const MAX_UNKNOWN: usize = 20;

/// What a member says about the rules. Each kind holds the key that says it.
pub(super) enum RuleSign<'a> {
    Variant(&'a str, &'static str),
    /// ninefold's own text for rules, where it belongs to no one puzzle.
    Written(&'a str),
    Unknown(&'a str),
}

/// Whether a member with this key can say anything about the rules, other than by being `true`.
pub(super) fn may_hold_rules(key: &str) -> bool {
    variant::is_rule_key(key) || is_one_of(key, &OPTION_KEYS)
}

/// What one member says about the rules.
pub(super) fn signs<'a>(key: &'a str, value: &'a str, kept: &[Variant]) -> Vec<RuleSign<'a>> {
    let (is_rules, is_options) = (is_one_of(key, &RULE_KEYS), is_one_of(key, &OPTION_KEYS));
    if value.starts_with('{') && (is_rules || is_options) {
        let inner = JsonMembers::of(value).0.into_iter();
        return inner
            .flat_map(|(key, value)| signs(key, value, kept))
            .filter(|sign| is_rules || !matches!(sign, RuleSign::Unknown(_)))
            .collect();
    }
    if let Some(rule) = variant::in_field(key, value, kept) {
        return vec![RuleSign::Variant(key, rule)];
    }
    if is_written(key, value) {
        return vec![RuleSign::Written(key)];
    }
    if !kept.is_empty() && variant::in_field(key, value, &[]).is_some() {
        return Vec::new();
    }
    let is_unknown = if is_rules {
        let is_classic = lower_words(value).any(|word| is_one_of(&word, &CLASSIC_NAMES));
        !variant::is_unset(unquoted(value)) && !is_classic
    } else {
        value == "true" && !is_harmless_flag(key)
    };
    Vec::from_iter(is_unknown.then_some(RuleSign::Unknown(key)))
}

/// Whether the member is ninefold's own `rules`.
pub(super) fn is_written(key: &str, value: &str) -> bool {
    is_string(value) && WrittenRules::are_in(key, unquoted(value))
}

fn is_harmless_flag(key: &str) -> bool {
    let name = plain_name(key);
    is_solution_name(key) || is_one_of(&name, &HARMLESS_FLAGS) || is_one_of(&name, &CLASSIC_NAMES)
}

/// Refuses members that ask for a variant that is not `kept`, and gives the warnings for those that are unknown.
pub(super) fn check<'a>(
    span: Span,
    members: impl Iterator<Item = (&'a str, &'a str)>,
    kept: &[Variant],
) -> Result<Vec<ReadWarning>, ReadError> {
    let mut warnings = Vec::new();
    for (outer_key, value) in members {
        for sign in signs(outer_key, value, kept) {
            match sign {
                RuleSign::Variant(key, rule) => {
                    return Err(span.error(value, Cause::variant(format!("\"{key:.30}\""), rule)));
                }
                RuleSign::Written(key) => {
                    return Err(span.error(key, Cause::Expected("\"rules\" beside one \"puzzle\"")));
                }
                RuleSign::Unknown(key) if warnings.len() < MAX_UNKNOWN => {
                    warnings.push(unknown_key(span, key));
                }
                RuleSign::Unknown(_) => {}
            }
        }
    }
    Ok(warnings)
}

pub(super) fn unknown_key(span: Span, key: &str) -> ReadWarning {
    ReadWarning {
        location: span.location(key),
        doubt: Doubt::UnknownKey(key.to_owned()),
    }
}
