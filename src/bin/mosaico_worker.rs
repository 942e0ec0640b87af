fn main() {
    pecinhas::worker::serve::<pecinhas::internals::games::mosaico::worker::MosaicoWorker>();
}
