fn main() {
    pecinhas::web::run_page();
}
