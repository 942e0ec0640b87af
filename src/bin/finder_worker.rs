fn main() {
    pecinhas::web::run_finder_worker();
}
