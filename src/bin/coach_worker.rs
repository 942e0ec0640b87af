fn main() {
    pecinhas::web::run_coach_worker();
}
