//! Lists in several groups, each under a label: "Coming: Ana, Bo", then "Maybe:" and more names.

use super::listed::{Listed, NameDoubt};
use super::words::{self, MAYBE, NAME, NO, NOT, PEOPLE, RECIPIENTS, YES};
use super::{cuts, shape};

#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    /// Without any label before it.
    pub text: &'a str,
    /// What its group, or being a label itself, says against it.
    pub doubt: Option<NameDoubt>,
    pub is_labelled: bool,
}

pub(super) fn rows<'a>(lines: &[&'a str]) -> Vec<Row<'a>> {
    let has_labels = lines.iter().any(|line| labelled(line, false).is_some());
    let (mut rows, mut first_label, mut label) = (Vec::new(), None, "");
    let mut doubt = None;
    let answers = lines.iter().filter(|line| is_answer(line)).count();
    let is_bare_answer = |line: &str| is_answer(line) && (answers > 1 || !words::may_be_a_name(line));
    for (at, &line) in lines.iter().enumerate() {
        let is_heading = line.trim_end_matches(['*', '_', ' ']).ends_with([':', '：'])
            || (at + 1 < lines.len() && line.trim().len() > 1 && is_bare_answer(line));
        let found = if is_heading { Some((line, "")) } else { labelled(line, has_labels) };
        if let Some((new, _)) = found {
            (label, doubt) = (new, doubt_under(new, first_label));
        }
        if is_heading {
            rows.push(Row { text: line, doubt: Some(NameDoubt::Heading), is_labelled: false });
        } else {
            first_label.get_or_insert(label);
            let text = found.map_or(line, |(_, people)| people);
            rows.push(Row { text, doubt, is_labelled: found.is_some() });
        }
    }
    // The label may be the person and not a group: "Ana: Wine, Cheese" above "Bo: Cake".
    let may_be_a_person = first_label.is_some_and(|label| !is_known(label) && !label.contains([' ', ':']));
    if may_be_a_person && rows.iter().all(|row| row.is_labelled) && rows.len() > 1 {
        rows.iter_mut().for_each(|row| _ = row.doubt.get_or_insert(NameDoubt::Guess));
    }
    rows
}

fn is_answer(text: &str) -> bool {
    [YES, MAYBE, NO].iter().any(|answers| words::is(answers, text))
}

fn is_known(label: &str) -> bool {
    is_answer(label) || [NAME, PEOPLE, RECIPIENTS].iter().any(|known| words::is(known, label))
}

/// "Players: Ana, Bo" has a label. "Cy: sorry, no" has none, and "Late: Di" only among others that have.
fn labelled(line: &str, is_among_labels: bool) -> Option<(&str, &str)> {
    let (label, rest) = cuts::at_remark(line).filter(|(label, _)| cuts::cells(label).len() == 1)?;
    let people = cuts::series(rest);
    let is_person = |text: &&str| {
        let name = Listed::read(text).name;
        shape::is_capitalised(&name) && shape::could_be_name(&name) && !is_answer(&name)
    };
    let is_a_list = people.len() > 1 || (is_among_labels && line.contains(':'));
    (is_known(label) || (is_a_list && shape::most(&people, is_person))).then_some((label, rest))
}

/// The first group is taken to be coming, and so is any that is labelled like it: "Table 1", "Table 2".
fn doubt_under(label: &str, first: Option<&str>) -> Option<NameDoubt> {
    let is_like = |first: &str| first.split_whitespace().next() == label.split_whitespace().next();
    // Only at the start, since "no" is Portuguese for "on the": "Festa no sábado".
    let begins_with_no = label.split_whitespace().next().is_some_and(|first| words::is("no", first));
    if words::is_said(MAYBE, label) {
        Some(NameDoubt::Maybe)
    } else if words::is_said(NO, label) || words::is_among(NOT, label) || begins_with_no {
        Some(NameDoubt::NotComing)
    } else {
        (!is_known(label) && !first.is_none_or(is_like)).then_some(NameDoubt::OtherGroup)
    }
}
