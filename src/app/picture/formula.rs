//! A formula on the panel: a tree, with the value of each part.

use super::rows::{Rows, short};
use crate::lang::command::Row;
use crate::phrase;
use crate::sim::formula::{Facts, Node, Scope, Value};
use crate::sim::settings::{Formula, Settings};
use crate::text::plain;
use crate::ui::panel::rows::{Branch, RowContent};
use crate::ui::theme::Ink;

const MOST_PARTS: usize = 60;

/// The operands that get rows of their own. A long sum is one step with all its terms, as it is on paper.
fn terms(node: &Node<Settings>) -> Vec<&Node<Settings>> {
    let (mut terms, mut rest) = (Vec::new(), node);
    while let ("+" | "-", [left, right]) = rest.form() {
        terms.push(right);
        rest = left;
    }
    if terms.is_empty() {
        terms.extend(node.operands().iter().rev());
    } else {
        terms.push(rest);
    }
    terms.into_iter().rev().filter(|term| !term.is_literal()).collect()
}

/// A part in full, then with `..` for its longer terms, and then with none of them spelt out.
fn spellings(node: &Node<Settings>, formula: &Formula) -> Vec<String> {
    let without = |is_left_out: fn(&&Node<Settings>) -> bool| {
        let (start, mut text) = (node.span.start, formula.text[node.span.clone()].to_owned());
        for term in terms(node).into_iter().rev().filter(is_left_out) {
            text.replace_range(term.span.start - start..term.span.end - start, "..");
        }
        text.chars().map(plain).collect()
    };
    let name = node.form().0;
    let shortest = if name.starts_with(char::is_alphabetic) { name.into() } else { without(|_| true) };
    vec![without(|_| false), without(|term| !term.operands().is_empty()), shortest]
}

/// Writes the tree, and what went wrong if the result is not finite.
pub fn tree(rows: &mut Rows, row: Row, formula: &Formula, facts: &Facts, ink: Ink) {
    let settings = &rows.state.world().settings;
    let (scope, mut waiting) = (Scope::new(facts, settings), vec![(&formula.root, Vec::new())]);
    for _ in 0..MOST_PARTS {
        let Some((node, lines)) = waiting.pop() else { break };
        let below = terms(node).into_iter().rev().enumerate();
        waiting.extend(below.map(|(from_last, term)| (term, [&lines[..], &[from_last > 0]].concat())));

        let (depth, value) = (lines.len(), node.value(&scope));
        let ink = match depth {
            _ if !value.is_finite() => Ink::Bad,
            0 => ink,
            _ => Ink::Plain,
        };
        let value = match value {
            Value::Vector(vector) => format!("({}, {})", short(vector.x), short(vector.y * rows.y_sign())),
            Value::Number(number) => short(number).to_string(),
            Value::Truth(truth) => truth.to_string(),
        };
        // Names go first when there is no room, and then the innermost steps.
        let spare = if node.operands().is_empty() { 100 } else { 3 * depth.min(30) as u8 };
        rows.push(
            row,
            RowContent::Branch(Branch { lines, spellings: spellings(node, formula), value }),
            ink,
            spare,
        );
        // Only the result is marked, and a velocity has a row of its own for that.
        if let Some(last) =
            rows.written.last_mut().filter(|last| last.is_highlighted && (depth > 0 || row == Row::Velocity))
        {
            (last.is_highlighted, last.spare) = (false, spare);
        }
    }
    if formula.finite_vector(facts, settings).is_none() {
        let culprit = formula.parts(facts, settings).into_iter().find(|part| !part.value.is_finite());
        let culprit = culprit.map_or(formula.text.as_str(), |part| part.text);
        rows.words(row, phrase!("panel-note-not-finite", culprit), Ink::Bad);
    }
}
