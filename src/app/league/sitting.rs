//! Two players, the game between them, and their score so far. There are no pixels here.

use crate::store::{Account, Ending, Game, Member, Store};
use tictactoe::game::{Computer, Level, Mark, Outcome, Round, Square};

#[derive(Clone, PartialEq)]
pub enum Player {
    Member(Member),
    Guest,
    Computer(Level),
}

impl Player {
    pub fn account(&self) -> Option<&Account> {
        match self {
            Player::Member(member) => Some(&member.account),
            _ => None,
        }
    }

    /// The same player under their present name, unless their login has ended.
    pub fn renewed(&self, store: &Store) -> Option<Player> {
        match self {
            Player::Member(member) => store.renewed(member).map(Player::Member),
            other => Some(other.clone()),
        }
    }
}

pub fn level_name(level: Level) -> &'static str {
    match level {
        Level::Random => "Easy",
        Level::Blocker => "Medium",
        Level::Perfect => "Hard",
        _ => "Learner",
    }
}

/// Easy can be farmed. Hard and Learner cannot be beaten, and even a tie would lower a rank.
pub fn is_ranked_level(level: Level) -> bool {
    level == Level::Blocker
}

pub struct Sitting {
    o: Player,
    x: Player,
    computer: Option<Computer>,
    opener: Mark,
    pub round: Round,
    pub gave_up: Option<Mark>,
    /// How the games before this one ended.
    earlier: Vec<Outcome>,
}

impl Sitting {
    pub fn new([o, x]: [Player; 2], seed: u64) -> Sitting {
        let computer = match x {
            Player::Computer(level) => Some(Computer::new(level, seed)),
            _ => None,
        };
        let opener = Mark::O;
        Sitting {
            o,
            x,
            computer,
            opener,
            round: Round::new(opener),
            gave_up: None,
            earlier: Vec::new(),
        }
    }

    pub fn player(&self, mark: Mark) -> &Player {
        if mark == Mark::O { &self.o } else { &self.x }
    }

    /// Follows any rename. A member who has been removed, or has a new password, becomes nobody.
    pub fn check_logins(&mut self, store: &Store) {
        for player in [&mut self.o, &mut self.x] {
            if let Player::Member(member) = player {
                match store.renewed(member) {
                    Some(renewed) => *member = renewed,
                    None => member.account = Account::nobody(member.account.name.clone()),
                }
            }
        }
    }

    pub fn is_logged_out(&self, mark: Mark) -> bool {
        self.account(mark).is_some_and(Account::is_nobody)
    }

    pub fn name(&self, mark: Mark) -> String {
        match self.player(mark) {
            Player::Member(member) => member.account.name.to_string(),
            Player::Guest if self.o == self.x => format!("Guest {mark}"),
            Player::Guest => "Guest".to_owned(),
            Player::Computer(_) => "Computer".to_owned(),
        }
    }

    pub fn level(&self) -> Option<Level> {
        match self.x {
            Player::Computer(level) => Some(level),
            _ => None,
        }
    }

    pub fn is_person(&self, mark: Mark) -> bool {
        !matches!(self.player(mark), Player::Computer(_))
    }

    pub fn is_ranked(&self) -> bool {
        let counts = |player: &Player| match player {
            Player::Member(_) => true,
            Player::Guest => false,
            Player::Computer(level) => is_ranked_level(*level),
        };
        counts(&self.o) && counts(&self.x)
    }

    /// Whether leaving now would dodge a ranked result.
    pub fn is_at_stake(&self) -> bool {
        self.is_ranked() && self.outcome().is_none() && self.has_person_moved()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self.gave_up {
            Some(loser) => Some(Outcome::Win(loser.other())),
            None => self.round.outcome(),
        }
    }

    /// How many games have ended this way, the present one included.
    pub fn count_of(&self, outcome: Outcome) -> u32 {
        let earlier = self.earlier.iter().filter(|&&earlier| earlier == outcome).count();
        earlier as u32 + u32::from(self.outcome() == Some(outcome))
    }

    pub fn is_persons_turn(&self) -> bool {
        self.outcome().is_none() && self.is_person(self.round.turn())
    }

    pub fn is_computers_turn(&self) -> bool {
        self.outcome().is_none() && !self.is_person(self.round.turn())
    }

    pub fn computers_choice(&mut self) -> Option<Square> {
        self.computer.as_mut()?.choose(&self.round)
    }

    pub fn has_person_moved(&self) -> bool {
        self.is_person_who_has_moved(Mark::O) || self.is_person_who_has_moved(Mark::X)
    }

    pub fn is_person_who_has_moved(&self, mark: Mark) -> bool {
        let moves_before_theirs = if mark == self.opener { 0 } else { 1 };
        self.is_person(mark) && self.round.moves().len() > moves_before_theirs
    }

    /// Goes back to the last turn of a person.
    pub fn undo(&mut self) {
        self.round.undo();
        if self.is_computers_turn() {
            self.round.undo();
        }
    }

    /// Takes the same players, under their present names. The other side opens.
    pub fn play_again(&mut self, [o, x]: [Player; 2]) {
        self.o = o;
        self.x = x;
        self.earlier.extend(self.outcome());
        self.opener = self.opener.other();
        self.round = Round::new(self.opener);
        self.gave_up = None;
    }

    /// What to save, if a ranked game has ended.
    pub fn record(&self) -> Option<Game> {
        if !self.is_ranked() {
            return None;
        }
        let ending = match (self.gave_up, self.outcome()?) {
            (Some(Mark::O), _) => Ending::OGaveUp,
            (Some(Mark::X), _) => Ending::XGaveUp,
            (None, Outcome::Win(Mark::O)) => Ending::OWins,
            (None, Outcome::Win(Mark::X)) => Ending::XWins,
            (None, Outcome::Draw) => Ending::Tie,
        };
        Some(Game {
            o: self.account(Mark::O)?.clone(),
            x: self.account(Mark::X).cloned(),
            opener: self.opener.to_string(),
            level: self.level().map_or("", level_name).to_owned(),
            moves: self.round.moves().iter().map(|square| square.number()).collect(),
            ending,
        })
    }

    pub fn account(&self, mark: Mark) -> Option<&Account> {
        self.player(mark).account()
    }
}
