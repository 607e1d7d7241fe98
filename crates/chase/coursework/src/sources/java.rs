//! Lays out a Java squirrel in its own package, with the harness that fits its shape.

use std::ops::Range;
use std::path::PathBuf;

use regex_lite::Captures;

use crate::{SourceFile, Starter};

/// What stands in for the starter's `Main` and `Direction` round the assignment's own class.
pub(super) const ASSIGNMENT: [SourceFile; 2] = [
    SourceFile {
        name: "Main.java",
        text: include_str!("../../starters/java/assignment/Main.java"),
    },
    SourceFile {
        name: "Interface.java",
        text: include_str!("../../starters/java/assignment/Interface.java"),
    },
];

/// The squirrel and its harness. `javac Main.java Squirrel.java` and `java Main` work on any of them.
/// `handed_in` are the student's copies of the harness's files.
pub(super) fn project(
    squirrel: &str,
    starter: Starter,
    handed_in: &[(PathBuf, Vec<u8>)],
) -> Vec<(PathBuf, Vec<u8>)> {
    let code = code_of(squirrel);
    let is_the_assignments =
        pattern!(r"\bimplements\s[^{]*\bInterface\b|\beMove\s+move\s*\(").is_match(&code);
    let replacements = ASSIGNMENT.iter().filter(|_| is_the_assignments);
    let kept =
        starter.harness().iter().filter(|file| !is_the_assignments || file.name == "Hedgerow.java");
    let package = package_in(&code).map(|(name, _)| name);

    let mut files = vec![place(starter.own_file().name, squirrel)];
    // The student may keep Direction or Interface in another package, or in the squirrel's file.
    let import = pattern!(r"\bimport\s+([\w.]+)\.(Direction|Interface)\s*;").captures(&code);
    let declared = pattern!(r"\b(?:enum|interface)\s+(Direction|Interface)\b").captures(&code);
    for SourceFile { name, text } in replacements.chain(kept) {
        let is = |class: &str| name.strip_suffix(".java") == Some(class);
        let start = match (&import, &package) {
            _ if declared.as_ref().is_some_and(|declared| is(&declared[1])) => continue,
            (Some(import), _) if is(&import[2]) => format!("package {}; ", &import[1]),
            (_, Some(package)) => format!("package {package}; "),
            (_, None) => String::new(),
        };
        let import = import.as_ref().filter(|_| is("Main")).map_or("", |import| &import[0]);
        let fresh = place(name, &format!("{start}{import}{text}"));
        // The squirrel may count on the order of its own directions, or on a method added to them.
        let has_directions = |bytes: &[u8]| {
            pattern!(r"(?s)\benum\s+(Direction|eMove)\b.*\bUP_LEFT\b")
                .is_match(&String::from_utf8_lossy(bytes))
        };
        let own = handed_in.iter().find(|(path, bytes)| {
            *path == fresh.0 && has_directions(&fresh.1) && has_directions(bytes)
        });
        files.push(own.cloned().unwrap_or(fresh));
    }
    if let Some(package) = package {
        let main = format!(
            "public class Main {{ public static void main(String[] arguments) throws Exception {{ {package}.Main.main(arguments); }} }}"
        );
        files.extend([
            ("Main.java".into(), main.into()),
            (starter.own_file().name.into(), Vec::new()),
        ]);
    }
    files
}

/// A file in its package's folder. The `package` line is moved to the front, within the first line,
/// so that the compiler's line numbers hold.
pub(super) fn place(name: &str, text: &str) -> (PathBuf, Vec<u8>) {
    let code = code_of(text);
    let Some((package, span)) = package_in(&code) else { return (name.into(), text.into()) };
    let path = package.split('.').chain([name]).collect();
    if code[..span.start].trim().is_empty() {
        return (path, text.into());
    }
    let gap = blank(&text[span.clone()]);
    (path, format!("package {package}; {}{gap}{}", &text[..span.start], &text[span.end..]).into())
}

fn package_in(code: &str) -> Option<(String, Range<usize>)> {
    let found = pattern!(r"\bpackage\s([^;]*);").captures(code)?;
    let name: String = found[1].split_whitespace().collect();
    let is_name = |part: &str| {
        !part.is_empty()
            && part.chars().all(|letter| letter.is_alphanumeric() || "_$".contains(letter))
    };
    name.split('.').all(is_name).then_some((name, found.get(0)?.range()))
}

/// `text` with spaces for its comments and literals, byte for byte.
fn code_of(text: &str) -> String {
    let others = pattern!(
        r#"(?s)//[^\n]*|/\*.*?(?:\*/|\z)|""".*?(?:"""|\z)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?"#
    );
    others.replace_all(text, |found: &Captures| blank(&found[0])).into_owned()
}

fn blank(text: &str) -> String {
    text.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_package_is_found_wherever_it_stands_and_never_in_a_comment() {
        for (text, folder) in [
            ("package lab1; // mine", "lab1"),
            ("/* Zoë's\n package old; */\tpackage edu . cs160\n.p12 ;import a.B;", "edu/cs160/p12"),
            ("// package lab1;\nclass A { String s = \"package b;\"; }", ""),
            ("package ../../etc;", ""),
        ] {
            assert_eq!(place("A.java", text), (PathBuf::from(folder).join("A.java"), text.into()));
        }
        let (_, moved) = place("A.java", "import a.B;\npackage c;\nclass A {}");
        assert_eq!(moved, b"package c; import a.B;\n          \nclass A {}");
    }
}
