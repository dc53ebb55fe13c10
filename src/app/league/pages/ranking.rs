//! The table, thirty players to a page.

use crate::app::league::layout::{self, Paging};
use crate::app::league::shared::{Route, Shared};
use crate::store::Standing;
use crate::ui::{palette::*, *};
use std::time::Duration;
use tictactoe::graphics::Key;

/// How many players each of the two panels holds.
const ROWS: usize = 15;

/// How often the files are read again, for the games that other windows have saved.
const REFRESH: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct RankingPage {
    paging: Paging,
    next_refresh: Duration,
}

impl RankingPage {
    /// Says how soon to call again.
    pub fn tick(&mut self, shared: &mut Shared, now: Duration) -> Duration {
        if now >= self.next_refresh {
            self.next_refresh = now + REFRESH;
            if !shared.records.is_busy() {
                shared.records.refresh();
            }
        }
        self.next_refresh - now
    }

    pub fn show(&mut self, scene: &mut Scene, shared: &Shared) -> Route {
        let [heading, body, _] = layout::rows();
        let [title, summary] = heading.columns([REST; 2], GAP);
        let [back, notice, ..] = layout::footer();
        scene.name = "Ranking".to_owned();
        scene.label(title, layout::heading("Ranking"));
        if scene.add_focused(layout::back_button(back)) {
            return Route::Back;
        }
        // Why the sheet cannot be read is said once, in place of the table.
        if let Some(text) = shared.records.notice().filter(|_| shared.records.standings.is_ok()) {
            scene.paragraph(notice.inset(0.0, -5.0), layout::warning(text));
        }
        match &shared.records.standings {
            Err(why) => add_remark(scene, body, why.brief()),
            Ok(standings) if standings.is_empty() => {
                add_remark(scene, body, "Nobody has played a ranked game yet.")
            }
            Ok(standings) => {
                let panels = if standings.len() > ROWS {
                    body.columns([REST; 2], MARGIN).to_vec()
                } else {
                    // A small class gets one panel, in the middle.
                    vec![Rect::around(body.center(), 560.0, body.height())]
                };
                let shown = self.paging.items(standings, 2 * ROWS);
                for (rows, panel) in shown.chunks(ROWS).zip(panels) {
                    add_panel(scene, panel, rows);
                }
                let words = summary_of(standings.len(), &self.paging);
                scene.label(summary, Label::note(words).right());
                self.paging.add_buttons(scene);
            }
        }
        if scene.is_shortcut(Key::Char('q')) { Route::Quit } else { Route::Stay }
    }
}

fn summary_of(players: usize, paging: &Paging) -> String {
    match (players, paging.last_page) {
        (1, _) => "1 player".to_owned(),
        (_, 0) => format!("{players} players"),
        (_, last) => format!("{players} players, page {} of {}", paging.page + 1, last + 1),
    }
}

fn add_remark(scene: &mut Scene, body: Rect, text: &str) {
    scene.card(body);
    scene.paragraph(body.inset(6.0 * MARGIN, 9.0 * MARGIN), Label::new(text, size::LARGE));
}

/// The places of the rank, the name, the wins, the losses and the ties.
fn cells_of(row: Rect) -> [Rect; 5] {
    row.inset(SMALL_GAP, 0.0).columns([36.0, REST, 48.0, 52.0, 44.0], SMALL_GAP)
}

fn add_panel(scene: &mut Scene, panel: Rect, standings: &[Standing]) {
    let [head, rows @ ..] = panel.inset(6.0, 6.0).rows([REST; 1 + ROWS], 0.0);
    scene.card(panel);
    for (place, heading) in cells_of(head).into_iter().zip(Standing::HEADINGS).skip(2) {
        scene.label(place, Label::new(heading, size::SMALL).color(SOFT_INK).right());
    }
    for (index, (standing, row)) in standings.iter().zip(rows).enumerate() {
        if index % 2 == 0 {
            scene.figures.push(Figure::fill(row, PAPER).rounded(6.0));
        }
        add_row(scene, row, standing);
    }
}

fn add_row(scene: &mut Scene, row: Rect, standing: &Standing) {
    let places = cells_of(row);
    let [rank, name, wins, losses, ties] =
        standing.cells().map(|cell| Label::new(cell, size::LARGE - 1.0));
    let rank = Label::new(rank.text, size::SMALL);
    let medal =
        [GOLD, SILVER, BRONZE].get(standing.rank - 1).copied().filter(|_| standing.score.wins > 0);
    let (rank, name) = match medal {
        Some(color) => {
            let disc = Rect::around(places[0].center(), 24.0, 24.0);
            scene.figures.push(Figure::fill(disc, color).rounded(disc.width()));
            (rank.bold(), name.bold())
        }
        None => (rank.color(SOFT_INK), name),
    };
    let labels = [rank, name.left(), wins.bold().right(), losses.right(), ties.right()];
    for (place, label) in places.into_iter().zip(labels) {
        scene.figures.extend(Figure::whole_label(place, label));
    }
}
