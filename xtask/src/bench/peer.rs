use std::str::FromStr;

use super::Run;

/// Another program, as given by `--peer KIND:NAME=COMMAND`. Its kind says which rows it joins.
#[derive(Clone, Debug)]
pub struct Peer {
    kind: String,
    name: String,
    words: Vec<String>,
}

impl Peer {
    pub fn kind(&self) -> &str {
        &self.kind
    }

    /// The command with its placeholders filled. A value stays one argument, whatever it holds.
    pub fn run(&self, values: &[(&str, &str)]) -> Run {
        let words = self.filled(values);
        Run::new(&self.name, &words[0]).args(&words[1..])
    }

    fn filled(&self, values: &[(&str, &str)]) -> Vec<String> {
        let fill =
            |word: String, (key, value): &(&str, &str)| word.replace(&format!("{{{key}}}"), value);
        self.words
            .iter()
            .map(|word| values.iter().fold(word.clone(), fill))
            .collect()
    }
}

impl FromStr for Peer {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const FORM: &str = "expected KIND:NAME=COMMAND, such as 'sat:cadical=cadical -q {file}'";
        let (label, command) = text.split_once('=').ok_or(FORM)?;
        let (kind, name) = label.split_once(':').ok_or(FORM)?;
        let words = shlex::split(command).ok_or("the command has an unclosed quote")?;
        if kind.is_empty() || name.is_empty() || words.is_empty() {
            return Err(FORM);
        }
        Ok(Self {
            kind: kind.into(),
            name: name.into(),
            words,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_with_spaces_stays_one_argument() {
        let peer: Peer = "any:other='my solver' --in={file}".parse().unwrap();
        assert_eq!(
            peer.filled(&[("file", "a b.txt")]),
            ["my solver", "--in=a b.txt"]
        );
    }

    #[test]
    fn a_peer_needs_a_kind_a_name_and_a_command() {
        for text in [
            "solver",
            "any=solver",
            ":name=solver",
            "any:=solver",
            "any:name=",
            "any:name='solver",
        ] {
            assert!(text.parse::<Peer>().is_err(), "{text}");
        }
    }
}
