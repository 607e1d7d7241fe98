//! Finds each submission's row, by the site's own number or by a column of logins or names.

use std::collections::{HashMap, HashSet};

use common::text::quoted;
use deunicode::deunicode;

use super::layout::Layout;
use super::sheet::{Row, comparable};
use super::worksheet::participant;
use crate::Site;
use crate::download::Person;

pub(super) struct Matches {
    /// The title of the column or columns that were compared.
    pub(super) by: String,
    pub(super) columns: Vec<usize>,
    /// One for each person.
    pub(super) found: Vec<Found>,
}

#[derive(Default)]
pub(super) struct Found {
    /// Places in the list of students.
    pub(super) rows: Vec<usize>,
    /// Whether the names differ, or only a first or last name was compared.
    pub(super) is_loose: bool,
    is_a_group: bool,
}

impl Found {
    pub(super) fn is_clear(&self) -> bool {
        self.is_a_group || self.rows.len() == 1
    }

    fn exactly(rows: Vec<usize>) -> Self {
        Self { rows, ..Self::default() }
    }
}

impl Matches {
    pub(super) fn find(
        people: &[&Person],
        site: Site,
        layout: &Layout,
        titles: &[String],
        rows: &[Row],
    ) -> Self {
        let matches = |columns: Vec<usize>, found| {
            let titles: Vec<String> =
                columns.iter().map(|&column| quoted(&titles[column])).collect();
            Self { by: titles.join(" and "), columns, found }
        };
        match (site, layout.canvas_id, layout.moodle_id) {
            (Site::Canvas, Some(id), _) => matches(
                vec![id],
                by_number(people, rows, |row| Some(row.cell(id).trim_end_matches(".0"))),
            ),
            (Site::Moodle, _, Some(id)) => {
                let mut found = by_number(people, rows, |row| participant(row.cell(id)));
                found
                    .iter_mut()
                    .zip(people)
                    .for_each(|(found, person)| check_the_name(found, person, titles, rows));
                matches(vec![id], found)
            }
            _ => {
                let columns: Vec<usize> =
                    (0..titles.len()).filter(|&column| column != layout.column).collect();
                let pairs = columns
                    .windows(2)
                    .flat_map(|pair| [vec![pair[0], pair[1]], vec![pair[1], pair[0]]]);
                let tried =
                    columns.iter().map(|&column| vec![column]).chain(pairs).map(|columns| {
                        let found =
                            by_name(people, rows, &columns, is_of_logins(&titles[columns[0]]));
                        matches(columns, found)
                    });
                // Of equally good ones, the first.
                let best = tried.min_by_key(|tried| std::cmp::Reverse(tried.rating(titles, site)));
                let mut best = best.expect("a sheet has two columns");
                let is_a_part = |column: usize| {
                    pattern!(r"(?i)^(first|last|given|family|sur) ?name").is_match(&titles[column])
                };
                if matches!(best.columns[..], [column] if is_a_part(column)) {
                    best.found.iter_mut().for_each(|found| found.is_loose = true);
                }
                best
            }
        }
    }

    fn rating(&self, titles: &[String], site: Site) -> impl Ord + use<> {
        let count =
            |test: fn(&Found) -> bool| self.found.iter().filter(|found| test(found)).count();
        // Logins may well be other students' surnames or numbers, so their own column goes first.
        let is_of_users = self.columns.len() == 1 && is_of_usernames(&titles[self.columns[0]]);
        (
            is_of_users && (site == Site::Blackboard || count(|found| !found.rows.is_empty()) > 0),
            count(|found| !found.rows.is_empty()),
            count(|found| found.rows.len() == 1),
            count(|found| found.rows.len() == 1 && !found.is_loose),
            is_of_logins(&titles[self.columns[0]]),
        )
    }
}

/// Such a column must match exactly, since a similar login is another person's.
fn is_of_logins(title: &str) -> bool {
    is_of_usernames(title) || pattern!(r"(?i)user|mail|\bid\b").is_match(title)
}

fn is_of_usernames(title: &str) -> bool {
    pattern!(r"(?i)user ?name|login|gebruiker|benutzer|utilisateur|usu[aá]rio").is_match(title)
}

fn by_number<'a>(
    people: &[&Person],
    rows: &[Row<'a>],
    number: impl Fn(Row<'a>) -> Option<&'a str>,
) -> Vec<Found> {
    let index = index(rows, |row| Vec::from_iter(number(row).map(str::to_owned)));
    let rows_of = |person: &Person| index.get(person.number.as_ref()?).cloned();
    people.iter().map(|person| Found::exactly(rows_of(person).unwrap_or_default())).collect()
}

/// Moodle gives a group's files the group's number, which may by chance be some participant's too.
/// So the name beside the number is checked. A file's name lacks some of its punctuation.
fn check_the_name(found: &mut Found, person: &Person, titles: &[String], rows: &[Row]) {
    let name = words(&person.names[0]);
    let group = titles.iter().position(|title| pattern!(r"(?i)^gr(ou|u|oe)p").is_match(title));
    let is_a_member = |&nth: &usize| {
        group.is_some_and(|group| {
            !name.is_empty()
                && words(&rows[nth].cell(group).replace("&amp;", "")).concat() == name.concat()
        })
    };
    let members: Vec<usize> = (0..rows.len()).filter(is_a_member).collect();
    let has_the_name = |row: &Row| {
        let letters = words(&row.cells.concat()).concat();
        name.iter().all(|word| letters.contains(word))
    };
    if !members.is_empty() {
        *found = Found { is_a_group: true, ..Found::exactly(members) };
    } else if found.rows.iter().any(|&nth| !has_the_name(&rows[nth])) {
        found.is_loose = true;
        if group.is_some() || rows.iter().any(has_the_name) {
            found.rows.clear();
        }
    }
}

fn by_name(people: &[&Person], rows: &[Row], columns: &[usize], must_be_exact: bool) -> Vec<Found> {
    let text =
        |row: Row| columns.iter().map(|&column| row.cell(column)).collect::<Vec<_>>().join(" ");
    let look_up =
        |index: &HashMap<String, Vec<usize>>, person: &Person, forms: fn(&str) -> Vec<String>| {
            let mut forms = person.names.iter().flat_map(|name| forms(name));
            forms.find_map(|form| index.get(&form).cloned()).unwrap_or_default()
        };
    let exact = index(rows, |row| exact_forms(&text(row)));
    let found = people.iter().map(|person| Found::exactly(look_up(&exact, person, exact_forms)));
    let mut found: Vec<Found> = found.collect();
    if must_be_exact {
        return found;
    }

    let taken: HashSet<usize> = found.iter().flat_map(|found| found.rows.clone()).collect();
    let loose = index(rows, |row| loose_forms(&text(row)));
    for (found, person) in found.iter_mut().zip(people).filter(|(found, _)| found.rows.is_empty()) {
        *found = Found { is_loose: true, ..Found::exactly(look_up(&loose, person, loose_forms)) };
        found.rows.retain(|row| !taken.contains(row));
    }
    found
}

fn index<'a>(
    rows: &[Row<'a>],
    keys: impl Fn(Row<'a>) -> Vec<String>,
) -> HashMap<String, Vec<usize>> {
    let mut index: HashMap<String, Vec<usize>> = HashMap::new();
    for (nth, &row) in rows.iter().enumerate() {
        let keys: HashSet<String> = keys(row).into_iter().filter(|key| !key.is_empty()).collect();
        keys.into_iter().for_each(|key| index.entry(key).or_default().push(nth));
    }
    index
}

/// Brightspace puts a `#` before a login. `Oak, Ann` is Ann Oak, and an address begins with a login.
fn exact_forms(text: &str) -> Vec<String> {
    let text = comparable(text.trim_start_matches('#'));
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let turned =
        text.split_once(',').map(|(last, first)| format!("{} {}", first.trim(), last.trim()));
    let login = text.split_once('@').map(|(login, _)| login.to_owned());
    [text].into_iter().chain(turned).chain(login).collect()
}

/// The letters alone, as they stand and with the words in order.
fn loose_forms(text: &str) -> Vec<String> {
    let mut words = words(text);
    let joined = words.concat();
    words.sort_unstable();
    vec![joined, words.join(" ")]
}

/// In small letters, without accents.
fn words(text: &str) -> Vec<String> {
    let text = deunicode(&comparable(text)).to_lowercase();
    text.split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}
