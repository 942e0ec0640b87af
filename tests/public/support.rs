//! Runs the built program, for every test of the terminal.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::{fs, thread};

/// The program with these arguments, which are separated by spaces. It runs where [`file`] writes.
pub fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pecinhas"));
    command.args(arguments.split_whitespace()).current_dir(env!("CARGO_TARGET_TMPDIR"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// Writes a file for the program, and returns its name. Tests run at once, so each needs its own.
pub fn file(name: &str, contents: impl AsRef<[u8]>) -> &str {
    fs::write(Path::new(env!("CARGO_TARGET_TMPDIR")).join(name), contents).unwrap();
    name
}

/// What a finished program left.
#[derive(Debug, PartialEq)]
pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

pub fn run(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    finish(command(arguments).spawn().unwrap(), input.as_ref())
}

/// Pipes the input to a running program, and waits for its end.
pub fn finish(mut child: Child, input: &[u8]) -> Run {
    let stdin = child.stdin.take();
    let output = thread::scope(|scope| {
        // The program may stop before it has read everything.
        scope.spawn(move || stdin.map(|mut stdin| stdin.write_all(input)));
        child.wait_with_output().unwrap()
    });
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(!err.contains("panicked"), "{err}");
    Run { status: output.status.code().expect("a signal ended the program"), out, err }
}

impl Run {
    /// The output of a run that succeeded without a remark.
    #[track_caller]
    pub fn printed(self) -> String {
        assert_eq!((self.status, self.err.as_str()), (0, ""));
        self.out
    }

    /// Checks that the run printed nothing, and failed with a message that names the cause.
    #[track_caller]
    pub fn refused(&self, cause: &str) {
        assert!(self.status != 0 && self.out.is_empty() && self.err.contains(cause), "expected {cause:?}: {self:?}");
    }
}

/// Reads one line and closes the pipe, as `head -1` does. The program must end quietly.
pub fn first_line(arguments: &str, input: impl AsRef<[u8]>) -> String {
    let mut child = command(arguments).spawn().unwrap();
    let stdout = child.stdout.take().unwrap();
    let reader = thread::spawn(|| BufReader::new(stdout).lines().next().unwrap().unwrap());
    finish(child, input.as_ref()).printed();
    reader.join().unwrap()
}

/// The text with a byte-order mark, in one of UTF-16's byte orders.
pub fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(order).collect()
}

/// For text whose characters are the same in Latin-1.
pub fn windows_1252(text: &str) -> Vec<u8> {
    text.chars().map(|c| u8::try_from(c).unwrap()).collect()
}
