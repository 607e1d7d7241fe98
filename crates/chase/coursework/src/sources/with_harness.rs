//! Finds the bot among a student's files, and puts it and its helpers beside a fresh harness.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

use common::text::decode_tidily;

use super::chosen::Sources;
use super::copies::{Original, is_backup, numbers_in};
use super::java;
use crate::download::{File, name_of};
use crate::{Language, NotBuilt, Role, Starter};

/// A file in the starter's language.
struct Source<'a> {
    file: &'a File,
    original: Original,
    /// `None` if it is no text.
    text: Option<String>,
    /// By its name or by what it defines.
    is_the_bot: bool,
}

/// `None` if `files` hold nothing that could be the bot.
pub(crate) fn with_harness(files: &[File], starter: Starter) -> Result<Option<Sources>, NotBuilt> {
    let wanted = starter.own_file().name;
    let (stem, ending) = wanted.split_once('.').expect("it has an ending");
    let mut sources: Vec<Source> =
        files.iter().filter_map(|file| Source::of(file, starter, stem, ending)).collect();
    sources.sort_by_cached_key(|source| source.rank(starter, stem, ending));
    let (harness, sources): (Vec<Source>, Vec<Source>) =
        sources.into_iter().partition(|source| !source.is_the_bot && source.is_harness(starter));
    let Some((main, others)) = sources.split_first().filter(|(first, others)| {
        first.is_the_bot || others.is_empty() && starter.role() == Role::Squirrel
    }) else {
        return Ok(None);
    };
    let not_text = || NotBuilt::NoSource(format!("{} is not a text file", main.file.origin));
    let text = main.text.as_deref().ok_or_else(not_text)?;

    let mut placed = match starter.language() {
        Language::Java => {
            let own = harness
                .iter()
                .filter_map(|file| file.as_a_helper(Language::Java, Path::new(""), ending));
            java::project(text, starter, &own.collect::<Vec<_>>())
        }
        Language::Python | Language::Rust => {
            let harness = starter.harness().iter().map(|file| (file.name.into(), file.text.into()));
            [(wanted.into(), main.bytes(text))].into_iter().chain(harness).collect()
        }
    };
    let mut taken: HashSet<PathBuf> = placed.iter().map(|(path, _)| path.clone()).collect();
    let mut passed_over = Vec::new();
    let folder = main.file.path.parent().expect("it has a name");
    let mut others: Vec<&Source> = others.iter().collect();
    others.sort_by_key(|other| other.file.path.parent() != Some(folder));
    for other in others {
        let helper =
            other.as_a_helper(starter.language(), folder, ending).filter(|_| !other.has_stem(stem));
        let is_copy = helper.as_ref().is_some_and(|(path, _)| !taken.insert(path.clone()));
        let is_used = helper.is_some() && text.contains(&other.original.stem);
        if is_copy || other.is_the_bot && !is_used {
            passed_over.push(other.file.origin.clone());
        }
        placed.extend(helper.filter(|_| !is_copy));
    }
    if starter.role() == Role::Racer {
        // It may have an opening book, or weights.
        let data = files.iter().filter(|file| Original::of(&name_of(&file.path), ending).is_none());
        let data = data.filter_map(|file| {
            Some((file.path.strip_prefix(folder).ok()?.to_owned(), file.bytes.clone()))
        });
        placed.extend(data.filter(|(path, _)| taken.insert(path.clone())));
    }
    let files = placed.into_iter().map(|(path, bytes)| File { path, bytes, ..File::default() });
    let origin = main.file.origin.clone();
    Ok(Some(Sources {
        files: files.collect(),
        main: wanted.to_owned(),
        origin,
        passed_over,
        is_a_guess: !main.is_the_bot,
    }))
}

impl<'a> Source<'a> {
    /// `stem` and `ending` are those of the starter's own file.
    fn of(file: &'a File, starter: Starter, stem: &str, ending: &str) -> Option<Self> {
        let (original, text) =
            (Original::of(&name_of(&file.path), ending)?, decode_tidily(&file.bytes).ok());
        let definition = match starter.role() {
            Role::Squirrel => pattern!(
                r"(?m)^[ \t]*(?:(?:def|pub fn) find_closest|(?:public |final )*class Squirrel)\b"
            ),
            Role::Racer => pattern!(
                r"(?m)^[ \t]*(?:(?:def|pub fn) choose_turn|(?:public |final )*class Racer)\b"
            ),
            Role::Gardener => pattern!(r"(?m)^[ \t]*(?:public |final )*class Gardener\b"),
        };
        let is_the_bot = original.stem.eq_ignore_ascii_case(stem)
            || text.as_deref().is_some_and(|text| definition.is_match(text));
        Some(Self { file, original, text, is_the_bot })
    }

    fn has_stem(&self, stem: &str) -> bool {
        self.original.stem.eq_ignore_ascii_case(stem)
    }

    fn is_harness(&self, starter: Starter) -> bool {
        let assignment = java::ASSIGNMENT.iter().filter(|_| starter.language() == Language::Java);
        let mut names = starter.harness().iter().chain(assignment).map(|file| file.name);
        names.any(|name| name.split_once('.').is_some_and(|(stem, _)| self.has_stem(stem)))
    }

    /// The source with the lowest rank is graded.
    fn rank(&self, starter: Starter, stem: &str, ending: &str) -> impl Ord + use<> {
        let File { path, upload, origin, .. } = self.file;
        let (name, plain_name) = (name_of(path), format!("{}.{ending}", self.original.stem));
        let is_untouched = self
            .text
            .as_deref()
            .is_some_and(|text| text.trim().ends_with(starter.own_file().text.trim()));
        let is_a_copy = !name.eq_ignore_ascii_case(&plain_name);
        // Where no name is the right one, a higher number is likely a later version.
        let is_misnamed = self.is_the_bot && !self.has_stem(stem);
        (
            (!self.is_the_bot, is_untouched, is_backup(path), is_misnamed),
            (Reverse(*upload), is_a_copy && !is_misnamed, name != starter.own_file().name),
            (Reverse(self.original.copy), path.iter().count(), Reverse(numbers_in(origin))),
        )
    }

    /// Python and Rust have their own rules for encodings, so a file that follows them is left alone.
    fn bytes(&self, text: &str) -> Vec<u8> {
        let bytes = &self.file.bytes;
        let declares = pattern!(r"^(?:.*\n)?[ \t]*#.*coding[:=]").is_match(text)
            || str::from_utf8(bytes).is_ok();
        if declares && !bytes.contains(&0) { bytes.clone() } else { text.into() }
    }

    /// Its place in the scratch folder, where the bot's `folder` is the top, and its bytes.
    fn as_a_helper(
        &self,
        language: Language,
        folder: &Path,
        ending: &str,
    ) -> Option<(PathBuf, Vec<u8>)> {
        let (text, name) = (self.text.as_deref()?, format!("{}.{ending}", self.original.stem));
        Some(match language {
            // It would make javac treat the harness as a part of the student's module.
            Language::Java if self.has_stem("module-info") => return None,
            Language::Java => java::place(&name, text),
            Language::Python | Language::Rust => {
                (self.file.path.strip_prefix(folder).ok()?.with_file_name(name), self.bytes(text))
            }
        })
    }
}
