//! The worker of Palpite's coach.

fn main() {
    pecinhas::worker::serve::<pecinhas::internals::games::palpite::coach::Coach>();
}
