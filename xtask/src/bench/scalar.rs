//! The ranking without vector instructions, to measure what they gain. Both versions are for five
//! letters, with no branch, allocation or bounds check for each clue.

use pecinhas::internals::games::palpite::coach::engine::{Code, Ranked, doubt_by_size, in_order};

const LENGTH: usize = 5;
const WEIGHTS: [u8; LENGTH] = [1, 3, 9, 27, 81];

fn letters(word: &Code) -> [usize; LENGTH] {
    std::array::from_fn(|place| usize::from(word.ascii()[place] % 32))
}

fn rank(secrets: &[Code], guesses: &[Code], mut count: impl FnMut([usize; LENGTH], &mut [u32; 256])) -> Vec<Ranked> {
    let doubt = doubt_by_size(secrets.len());
    let doubt_after = |guess| {
        let mut sizes = [0; 256];
        count(letters(guess), &mut sizes);
        sizes.iter().map(|&size| doubt[size as usize]).sum()
    };
    in_order(&guesses.iter().map(doubt_after).collect::<Vec<_>>(), guesses, secrets.len())
}

/// The usual way: each clue in two passes, from letter counts that are made once for each secret.
pub fn clue_by_clue(secrets: &[Code], guesses: &[Code]) -> Vec<Ranked> {
    let prepare = |secret| {
        let mut copies = [0u8; 32];
        letters(secret).iter().for_each(|&letter| copies[letter] += 1);
        (letters(secret).map(|letter| letter as u8), copies)
    };
    let prepared: Vec<_> = secrets.iter().map(prepare).collect();
    rank(secrets, guesses, |guess, sizes| {
        // With no letter repeated in the guess, no copies need to be crossed out.
        let repeats = (1..LENGTH).any(|place| guess[..place].contains(&guess[place]));
        for (secret, copies) in &prepared {
            let placed: [u8; LENGTH] = std::array::from_fn(|place| u8::from(guess[place] as u8 == secret[place]));
            let mut clue = 0;
            for place in 0..LENGTH {
                let same = |other: &usize| guess[*other] == guess[place];
                let claimed = match repeats {
                    true => (0..LENGTH).map(|o| u8::from(same(&o)) & (u8::from(o < place) | placed[o])).sum(),
                    false => 0,
                };
                clue +=
                    (placed[place] + (placed[place] | u8::from(copies[guess[place] % 32] > claimed))) * WEIGHTS[place];
            }
            sizes[usize::from(clue)] += 1;
        }
    })
}

/// By look-up, like the engine: a table gives the marks on one of the guess's letters for each set
/// of places where the secret has it, and a clue is the sum of five entries.
pub fn by_table(secrets: &[Code], guesses: &[Code]) -> Vec<Ranked> {
    let places_of = |word: [usize; LENGTH], letter| (0..LENGTH).map(|p| u8::from(word[p] == letter) << p).sum::<u8>();
    let marks: [[u8; 256]; 32] = std::array::from_fn(|guessed| {
        std::array::from_fn(|hidden| {
            let mut spare = (hidden & !guessed).count_ones();
            let mark = |place: usize| match hidden >> place & 1 {
                1 => 2,
                _ => u8::from(spare.checked_sub(1).inspect(|&left| spare = left).is_some()),
            };
            let places = || (0..LENGTH).filter(|place| guessed >> place & 1 == 1);
            places().map(mark).zip(places()).map(|(mark, place)| mark * WEIGHTS[place]).sum()
        })
    });
    let prepared: Vec<[u8; 32]> = secrets.iter().map(|s| std::array::from_fn(|l| places_of(letters(s), l))).collect();
    rank(secrets, guesses, |guess, sizes| {
        let rows: [&[u8; 256]; LENGTH] = std::array::from_fn(|place| {
            let is_first_copy = !guess[..place].contains(&guess[place]);
            &marks[usize::from(places_of(guess, guess[place]) * u8::from(is_first_copy))]
        });
        for places in &prepared {
            let clue: u8 = (0..LENGTH).map(|at| rows[at][usize::from(places[guess[at] % 32])]).sum();
            sizes[usize::from(clue)] += 1;
        }
    })
}
