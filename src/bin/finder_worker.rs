fn main() {
    pecinhas::worker::serve::<pecinhas::internals::games::monta::finder::FinderWorker>();
}
