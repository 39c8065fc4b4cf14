//! One row of the panel: a vector, a number, a few words, a gauge, or a part of a formula.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};
use unicode_width::UnicodeWidthStr;

use crate::text::{Language, Phrase, printable, wrap};
use crate::ui::surface::{Shown, Viewer};
use crate::ui::theme::Ink;

const NAME_WIDTH: u16 = 9;
/// With less, some rows would have their operation and others not.
const ROOM_FOR_OPERATIONS: u16 = 52;

#[derive(Clone, Debug, PartialEq)]
pub struct PanelRow {
    pub entry: RowContent,
    pub ink: Ink,
    pub is_highlighted: bool,
    /// When there is not room for all, the rows with the most go first.
    pub spare: u8,
    /// With one, the mouse can point at it.
    pub number: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum RowContent {
    /// A name, the operation that gives it where there is room, and columns that end at the right.
    Columns(Phrase, Phrase, [Column; 3]),
    /// A name, a number in the first column, and a remark.
    Number(Phrase, Column, Phrase),
    Words(Phrase),
    /// How far along the bar the distance and the threshold are, in thousandths.
    Gauge(u16, u16),
    Branch(Branch),
    /// A name, and cells of these widths that end at the right, on the next line if need be.
    Cells(Phrase, Vec<(Phrase, u16)>),
    /// A name, its value, and how far along the slider is, in thousandths.
    Slider(Phrase, Phrase, u16),
    /// Something, and then each thing that it equals. A line breaks only before an equals sign.
    Steps(Phrase, Vec<Phrase>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Column {
    Text(Phrase),
    /// Shown with a plus if it has no minus, so that the digits stay still.
    Signed(Phrase),
}

/// A part of a formula, in its tree.
#[derive(Clone, Debug, PartialEq)]
pub struct Branch {
    /// For each part that it is inside, whether more of that part's operands follow.
    pub lines: Vec<bool>,
    /// Ways to write it, of which the first that fits is shown.
    pub spellings: Vec<String>,
    pub value: String,
}

impl PanelRow {
    /// The `spare` of a row that only a tall panel shows.
    pub const EXTRA: u8 = u8::MAX;

    pub fn new(entry: RowContent, ink: Ink, spare: u8) -> Self {
        Self { entry, ink, is_highlighted: false, spare, number: None }
    }

    pub(super) fn height(&self, viewer: Viewer, width: u16) -> u16 {
        match &self.entry {
            RowContent::Words(text) => viewer.wrap(text, self.ink, width).len().min(9) as u16,
            RowContent::Steps(subject, steps) => flowed(subject, steps, viewer, width).len().min(12) as u16,
            RowContent::Branch(branch) => branch.laid_out(viewer, self.ink, width.into()).len() as u16,
            RowContent::Cells(name, cells) => {
                1 + u16::from(
                    viewer.width(name).saturating_add(cells.iter().map(|(_, width)| width).sum()) > width,
                )
            }
            RowContent::Columns(..)
            | RowContent::Number(..)
            | RowContent::Gauge(..)
            | RowContent::Slider(..) => 1,
        }
    }
}

/// The cells of a slider's bar, within its row.
pub fn slider_bar(row: Rect) -> Rect {
    let taken = (row.width / 2).min(16);
    Rect { x: row.x + taken, width: (row.width - taken).saturating_sub(1), ..row }
}

/// As many steps to a line as fit, with the equals signs of later lines under the first where there is room.
fn flowed(subject: &Phrase, steps: &[Phrase], viewer: Viewer, width: u16) -> Vec<String> {
    let (mut lines, width) = (vec![viewer.read(subject).into_owned()], usize::from(width));
    let widest = steps.iter().map(|step| viewer.read(step).width() + 2).max().unwrap_or(0);
    let indent = (lines[0].width() + 1).min(width.saturating_sub(widest)).min(8);
    for step in steps {
        let step = format!("= {}", viewer.read(step));
        match lines.last_mut().filter(|line| line.width() + step.width() < width) {
            Some(line) => line.extend([" ", &step]),
            None => lines.extend(wrap(&step, width - indent).iter().map(|part| " ".repeat(indent) + part)),
        }
    }
    lines
}

impl Column {
    pub const BLANK: Self = Self::Text(Phrase::EMPTY);

    /// A number gives up decimals to fit.
    fn fitted(&self, language: Language, width: usize) -> String {
        let (Self::Text(phrase) | Self::Signed(phrase)) = self;
        let &Phrase::Decimal(digits, places) = phrase else { return phrase.get(language).into() };
        let (number, plus) =
            (digits as f64 / 10_f64.powi(places.into()), matches!(self, Self::Signed(_)) && digits >= 0);
        let mut spellings = (0..=places)
            .rev()
            .map(|places| format!("{}{}", if plus { "+" } else { "" }, Phrase::decimal(number, places)));
        spellings.find(|text| text.len() <= width).unwrap_or_else(|| format!("{number:.0e}"))
    }
}

impl Branch {
    /// Its value goes on a second line if that is the only way to fit. A part that is too deep has no lines.
    fn laid_out(&self, viewer: Viewer, ink: Ink, width: usize) -> Vec<Line<'_>> {
        if self.lines.len() > width / 3 {
            return Vec::new();
        }
        // A `+` or a `-` in the tree would be read as a sign.
        let [trunk, fork, last] =
            if viewer.has_boxes() { ["│", "├ ", "└ "] } else { ["|", "|_", "\\_"] };
        let trunks: Vec<_> = self.lines.iter().map(|goes_on| if *goes_on { trunk } else { " " }).collect();
        let twig = self.lines.last().map_or("", |goes_on| if *goes_on { fork } else { last });
        let line = |tree: String, name: &str, value: &str| {
            let room = width.saturating_sub(tree.width() + value.len());
            let text = format!("{:room$.room$}{value}", printable(name));
            Line::from(vec![
                Span::styled(tree, viewer.style(Ink::Faint)),
                Span::styled(text, viewer.style(ink)),
            ])
        };
        let tree = trunks[..trunks.len().saturating_sub(1)].concat() + twig;
        let fitting =
            |beside: usize| self.spellings.iter().find(|name| tree.width() + name.len() + beside <= width);
        // Room is kept for a long vector, so that rows do not jump about as digits come and go.
        let usual = if self.value.starts_with('(') { "(-0.707, -0.707)".len() } else { "-10.707".len() };
        if let Some(name) = fitting(usual + 1).and(fitting(self.value.len() + 1)) {
            return vec![line(tree, name, &self.value)];
        }
        let name = fitting(0).or(self.spellings.last()).map_or("", String::as_str);
        vec![line(tree, name, ""), line(trunks.concat(), "", &self.value)]
    }
}

/// It is the end of a long name that is kept, since a ghost's ends in its value.
fn shortened(name: &str, room: usize) -> String {
    let mut tails =
        name.char_indices().map(|(at, _)| if at == 0 { name.into() } else { format!("..{}", &name[at..]) });
    tails.find(|tail| tail.width() <= room).unwrap_or_default()
}

/// A bar as long as the distance left, which shrinks past a mark at the threshold.
fn gauge(distance: u16, threshold: u16, viewer: Viewer, ink: Ink, width: u16) -> Line<'static> {
    let [full, empty, notch] = if viewer.has_boxes() { ["━", "─", "┃"] } else { ["=", "-", "|"] };
    let cells = |thousandths: u16| u32::from(thousandths) * u32::from(width) / 1000;
    let mark = cells(threshold);
    let filled = if distance < threshold { cells(distance).min(mark) } else { cells(distance).max(mark + 2) };
    let cell = |x| match x {
        _ if x == mark => Span::styled(notch, viewer.style(Ink::Strong)),
        _ if x < filled => Span::styled(full, viewer.style(ink)),
        _ => Span::styled(empty, viewer.style(Ink::Faint)),
    };
    (0..width.into()).map(cell).collect()
}

impl Widget for Shown<'_, PanelRow> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (Shown(row, viewer), inner) = (self, area.inner(Margin::new(1, 0)));
        let column_width = if inner.width >= NAME_WIDTH + 24 { 8 } else { 7 };
        let first_column = inner.right().saturating_sub(3 * column_width).max(inner.x + NAME_WIDTH);
        let mut write = |x: u16, span: &Span| {
            buffer.set_span(x, inner.y, span, inner.right().saturating_sub(x));
        };
        let column = |column: &Column, width: u16, end: u16| {
            let span = Span::styled(column.fitted(viewer.language, width.into()), viewer.style(row.ink));
            (end.saturating_sub(span.width() as u16).max(inner.x), span)
        };
        match &row.entry {
            RowContent::Columns(name, operation, columns) => {
                let mut free = inner.right();
                for (index, cell) in (1..).zip(columns).filter(|(_, cell)| **cell != Column::BLANK) {
                    let (x, span) = column(cell, column_width - 1, first_column + index * column_width);
                    write(x, &span);
                    free = free.min(x);
                }
                let room = free.saturating_sub(inner.x + 1);
                write(
                    inner.x,
                    &Span::styled(shortened(&viewer.read(name), room.into()), viewer.style(row.ink)),
                );
                if NAME_WIDTH + 1 + viewer.width(operation) <= room.min(first_column + 1 - inner.x)
                    && inner.width >= ROOM_FOR_OPERATIONS
                {
                    write(inner.x + NAME_WIDTH + 1, &viewer.span(operation, Ink::Faint));
                }
            }
            RowContent::Number(name, number, remark) => {
                let end = inner.x + NAME_WIDTH + column_width;
                let (x, span) =
                    column(number, column_width + u16::from(viewer.width(name) < NAME_WIDTH) - 1, end);
                write(inner.x, &viewer.span(name, row.ink));
                write(x, &span);
                write(end + 1, &viewer.span(remark, Ink::Faint));
            }
            RowContent::Words(text) => {
                Paragraph::new(viewer.wrap(text, row.ink, inner.width)).render(inner, buffer);
            }
            RowContent::Gauge(distance, threshold) => {
                gauge(*distance, *threshold, viewer, row.ink, inner.width).render(inner, buffer);
            }
            RowContent::Cells(name, cells) => {
                write(inner.x, &viewer.span(name, row.ink));
                let mut end = inner.right();
                for (text, width) in cells.iter().rev() {
                    let x = end.saturating_sub(viewer.width(text)).max(inner.x);
                    buffer.set_span(x, inner.bottom() - 1, &viewer.span(text, row.ink), end - x);
                    end = end.saturating_sub(*width).max(inner.x);
                }
            }
            RowContent::Slider(name, value, along) => {
                let bar = slider_bar(area);
                write(inner.x, &viewer.span(name, row.ink));
                write(
                    bar.x.saturating_sub(viewer.width(value) + 2).max(inner.x),
                    &Span::styled(format!(" {} ", viewer.read(value)), viewer.style(row.ink)),
                );
                let [track, knob] = if viewer.has_boxes() { ["─", "┃"] } else { ["-", "#"] };
                let at = (u32::from(*along) * u32::from(bar.width.saturating_sub(1)) + 500) / 1000;
                write(bar.x, &Span::styled(track.repeat(bar.width.into()), viewer.style(Ink::Faint)));
                write(bar.x + at as u16, &Span::styled(knob, viewer.style(row.ink)));
            }
            RowContent::Steps(subject, steps) => {
                let lines = flowed(subject, steps, viewer, inner.width).into_iter().map(Line::from);
                Paragraph::new(lines.collect::<Vec<_>>()).style(viewer.style(row.ink)).render(inner, buffer);
            }
            RowContent::Branch(branch) => {
                Paragraph::new(branch.laid_out(viewer, row.ink, inner.width.into())).render(inner, buffer);
            }
        }
        if row.is_highlighted {
            let ink = if row.ink == Ink::Faint { Ink::Plain } else { row.ink };
            buffer.set_style(area, viewer.style(ink).reversed());
        }
    }
}
