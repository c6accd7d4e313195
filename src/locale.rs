//! The language and the paper that the user's settings ask for.

use std::env;

use ninefold_print::Paper;
use ninefold_words::Language;

/// As in gettext, the list in `LANGUAGE` comes before the locale, unless that turns translation off.
pub fn language() -> Language {
    let preferred: Vec<String> = match posix_locale("LC_MESSAGES") {
        Some(locale) if is_untranslated(&locale) => Vec::new(),
        Some(locale) => {
            let list = env::var("LANGUAGE").unwrap_or_default();
            list.split(':').map(String::from).chain([locale]).collect()
        }
        None => sys_locale::get_locales().collect(),
    };
    Language::first_known(preferred.iter().map(String::as_str))
}

/// The paper goes by the region, which is set apart from the language.
pub fn paper() -> Paper {
    let locale = posix_locale("LC_PAPER").or_else(locale_of_region);
    Paper::for_locale(&locale.unwrap_or_default())
}

/// The first of these variables that is set decides alone.
fn posix_locale(category: &str) -> Option<String> {
    ["LC_ALL", category, "LANG"]
        .into_iter()
        .find_map(|name| env::var(name).ok().filter(|value| !value.is_empty()))
}

/// `C`, `POSIX` or `C.UTF-8`.
fn is_untranslated(locale: &str) -> bool {
    matches!(locale.split('.').next(), Some("C" | "POSIX"))
}

#[cfg(not(windows))]
fn locale_of_region() -> Option<String> {
    sys_locale::get_locale()
}

/// The setting "Country or region". The display language is `en-US` in many countries that use A4.
#[cfg(windows)]
#[allow(unsafe_code, reason = "calls Windows")]
fn locale_of_region() -> Option<String> {
    use windows_sys::Win32::Globalization::{GEO_ISO2, GEOCLASS_NATION, GetGeoInfoW, GetUserGeoID};

    // Two letters and a terminating zero.
    let mut code = [0; 3];
    // SAFETY: Windows writes no more than the given length of the buffer.
    let written = unsafe {
        let region = GetUserGeoID(GEOCLASS_NATION);
        GetGeoInfoW(region, GEO_ISO2, code.as_mut_ptr(), code.len() as i32, 0)
    };
    (written > 0).then(|| format!("und-{}", String::from_utf16_lossy(&code[..2])))
}
