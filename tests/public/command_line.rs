//! What every command shares: help, wrong arguments, and output that cannot be written.

use std::collections::BTreeSet;

use crate::support::{first_line, run};

#[test]
fn a_closed_pipe_is_no_error() {
    assert_eq!(first_line("monta", "uva\n".repeat(100_000)), "UVA, palavra de 7 pontos");
    assert!(first_line("daily --lang pt --date 2026-12-01 --days 36525", "").starts_with("2026-12-01\tpalpite\t"));
    assert_eq!(first_line("words --lang en", ""), "aa");
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    use crate::support::{command, finish};

    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    finish(command("duelo").stdout(full).spawn().unwrap(), b"a\nb\n").refused("cannot write the output");
}

/// The commands that take no further command, as help lists them.
fn commands(parent: &str) -> Vec<String> {
    let help = run(&format!("{parent} --help"), "").printed();
    let Some((_, listed)) = help.split_once("Commands:\n") else { return vec![parent.trim().to_owned()] };
    let names = listed.lines().map_while(|line| line.split_whitespace().next()).filter(|&name| name != "help");
    names.flat_map(|name| commands(&format!("{parent} {name}"))).collect()
}

fn flags(text: &str) -> BTreeSet<&str> {
    text.split([' ', '[', ']', '\n']).filter(|word| word.starts_with("--") && *word != "--help").collect()
}

#[test]
fn the_reference_has_every_command_and_flag_of_the_help() {
    let usages = include_str!("../../docs/terminal.md").split("```").nth(1).unwrap().trim();
    let commands = commands("");
    assert_eq!(commands.len(), usages.lines().count());
    for name in commands {
        let usage = usages.lines().find(|line| line.starts_with(&format!("pecinhas {name}"))).expect(&name);
        assert_eq!(flags(&run(&format!("{name} --help"), "").printed()), flags(usage), "{name}");
    }
}

#[test]
fn the_version_is_the_crates() {
    assert_eq!(run("--version", "").printed(), format!("pecinhas {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn a_wrong_command_line_has_status_2_and_says_what_is_right() {
    for (arguments, cause) in [
        ("", "Usage:"),
        ("monte", "'monta'"),
        ("monta --blank", "'--blanks'"),
        ("monta --values fr", "monta, en, pt"),
        ("monta --bonus 0", "a whole number, 1 or more"),
        ("monta --bonus -1", "a whole number, 1 or more"),
        ("monta --bonus dois", "a whole number, 1 or more"),
        ("palpite --rule hard", "simple, counted"),
        ("words", "--lang"),
        ("words --lang pt --tier rare", "all, familiar, answers"),
        ("words --lang pt --length 0", "a whole number, 1 or more"),
    ] {
        let run = run(arguments, "");
        run.refused(cause);
        assert_eq!(run.status, 2, "{arguments}");
    }
}
