//! The size of each file of a built site.

use std::path::Path;

use anyhow::Result;

use crate::{
    PAGE,
    files::{Files, transfer_size},
};

pub fn print_sizes(dist: &Path) -> Result<()> {
    let (mut start, mut whole) = ([0, 0], [0, 0]);
    println!("{:>10}{:>12}  file", "kB", "kB gzipped");
    for (path, bytes) in Files::read(dist)?.iter() {
        let sizes = [bytes.len(), transfer_size(path, bytes)];
        print_row(sizes, path);
        let add = |total: [usize; 2]| [total[0] + sizes[0], total[1] + sizes[1]];
        whole = add(whole);
        if path == PAGE || path.ends_with("/app.js") || path.ends_with("/app_bg.wasm") {
            start = add(start);
        }
    }
    print_row(whole, "the whole site");
    print_row(start, "the first download: the page and the app");
    Ok(())
}

fn print_row(sizes: [usize; 2], name: &str) {
    let [raw, gzipped] = sizes.map(|bytes| bytes as f64 / 1000.0);
    println!("{raw:>10.1}{gzipped:>12.1}  {name}");
}
