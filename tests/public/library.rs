//! The library's promises, beyond the rules' examples.

use std::fmt::{Debug, Display};
use std::panic::{RefUnwindSafe, UnwindSafe};

use pecinhas::{ClueRule, Duel, Error, Solution, Solver, Values, clue};

/// A program may rely on any of these traits, so losing one must not compile.
const _: () = {
    const fn any<T: Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}
    const fn choice<T: Copy + Eq>() {}
    const fn result<T: Clone + Display>() {}
    const fn error<T: std::error::Error>() {}

    any::<(Solver, Solution, Duel, Values, ClueRule, Error)>();
    choice::<(Values, ClueRule, Error)>();
    result::<Solution>();
    result::<Duel>();
    error::<Error>();
};

#[test]
fn the_library_names_the_cause_of_each_refusal() {
    let long = "a".repeat(1001);
    assert_eq!(Solver::classic().solve(&long).unwrap_err(), Error::TooLong);
    assert_eq!(Duel::new("", &long, Values::En).unwrap_err(), Error::TooLong);
    assert_eq!(Solver::from_list("12, 34").unwrap_err(), Error::NoWords);
    assert_eq!(Solver::from_list(b"PK\x03\x04\0").unwrap_err(), Error::NotText);
    for (guess, error) in [(" ", Error::Empty), ("s0l", Error::NotALetter('0')), ("sola", Error::WrongLength)] {
        assert_eq!(clue("sol", guess, ClueRule::Simple), Err(error));
    }
}

#[test]
fn threads_can_share_a_solver() {
    let solver = Solver::classic();
    let solution = std::thread::scope(|scope| scope.spawn(|| solver.solve("9zuva")).join()).unwrap().unwrap();
    assert_eq!((solution.word(), solution.score()), (Some("uva"), 7));
    assert_eq!(solution.leftovers(), ["Z", "9"]);
}
