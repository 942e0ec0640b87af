//! The rules of `docs/architecture.md` that a search of the source can hold.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// Outside its own folders, no more source files than this may name a new game.
const MOST_FILES_THAT_NAME_A_GAME: usize = 8;
/// The only places outside the games that may name one: the lists, and the programs that have a command for each.
const MAY_NAME_GAMES: [&str; 8] = [
    "src/logic/games/mod.rs",
    "src/web/games/mod.rs",
    "src/bin/",
    "src/terminal/",
    "src/api.rs",
    "src/lib.rs",
    "src/lines.rs",
    "xtask/src/",
];

/// Marks a line that must spell a game's name, because a release gave that name to something else.
const RELEASED_NAME: &str = "// A released name.";

struct Source {
    /// From the project's root, with `/` between its parts.
    path: String,
    text: String,
}

fn sources_in(folder: &str) -> Vec<Source> {
    let mut sources = Vec::new();
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap().flatten() {
        let path = format!("{folder}/{}", entry.file_name().to_string_lossy());
        if entry.path().is_dir() {
            sources.extend(sources_in(&path));
        } else if [".rs", ".js", ".ts"].iter().any(|ending| path.ends_with(ending)) && !path.ends_with("tests.rs") {
            let text = fs::read_to_string(entry.path()).unwrap();
            // Test code comes last in its file.
            let end = ["\n#[cfg(test)]\nmod tests {", "\n#[cfg(test)]\npub fn "]
                .iter()
                .filter_map(|start| text.find(start))
                .min();
            let lines = text[..end.unwrap_or(text.len())].lines().filter(|line| !line.ends_with(RELEASED_NAME));
            sources.push(Source { path, text: lines.collect::<Vec<_>>().join("\n") });
        }
    }
    sources
}

fn games() -> Vec<String> {
    let folders = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/logic/games")).unwrap().flatten();
    folders.filter(|entry| entry.path().is_dir()).map(|entry| entry.file_name().into_string().unwrap()).collect()
}

/// In code and comments alike. A Portuguese sentence may use the common word that a game is named after.
fn names(text: &str, game: &str) -> bool {
    let is_sentence = |piece: &str| piece.contains(' ') && !piece.contains(&(game[..1].to_uppercase() + &game[1..]));
    let kept = text.split('"').enumerate().filter(|(index, piece)| index % 2 == 0 || !is_sentence(piece));
    kept.flat_map(|(_, piece)| piece.split(|c: char| !c.is_alphabetic())).any(|word| {
        let rest = word.get(..game.len()).filter(|start| start.eq_ignore_ascii_case(game)).map(|_| &word[game.len()..]);
        rest.is_some_and(|rest| !rest.starts_with(char::is_lowercase))
    })
}

#[test]
fn a_game_is_named_only_by_itself_and_a_few_lists() {
    let sources: Vec<Source> = ["src", "xtask/src", "xtask/site/src"].into_iter().flat_map(sources_in).collect();
    for game in games() {
        let is_own = |path: &str| path.contains(&format!("/{game}"));
        let naming = sources.iter().filter(|source| !is_own(&source.path) && names(&source.text, &game));
        let naming: Vec<&str> = naming.map(|source| source.path.as_str()).collect();
        let strays: Vec<_> =
            naming.iter().filter(|path| !MAY_NAME_GAMES.iter().any(|may| path.starts_with(may))).collect();
        assert!(strays.is_empty(), "{game} is named by {strays:?}");
        // The games of the public API also have lines there, in its texts, and in the terminal's listings.
        let is_in_api = naming.contains(&"src/api.rs");
        assert!(
            is_in_api || (1..=MOST_FILES_THAT_NAME_A_GAME).contains(&naming.len()),
            "{game} is named by {naming:?}"
        );
    }
}

#[test]
fn a_name_is_found_in_any_case_but_not_in_an_ordinary_sentence() {
    for text in ["use games::monta::X;", "Mode::MontaFree", "t::MONTA_ART", "\"monta/livre\"", "\"Jogar Monta hoje\""] {
        assert!(names(text, "monta"), "{text}");
    }
    for text in ["montage", "\"Ela monta uma palavra\""] {
        assert!(!names(text, "monta"), "{text}");
    }
}

type Module = Vec<String>;

fn module_of(path: &str) -> Module {
    let path = path.trim_start_matches("src/").trim_end_matches(".rs").trim_end_matches("/mod");
    path.split('/').map(str::to_owned).collect()
}

/// The modules and items that a file reaches through `crate::` or `super::`.
fn imports(module: &Module, text: &str) -> Vec<Module> {
    let code: Vec<&str> = text.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let code = code.join(" ");
    let mut found = Vec::new();
    for (start, root) in code.match_indices("crate::").chain(code.match_indices("super::")) {
        if code[..start].ends_with("::") {
            continue;
        }
        let is_in_path = |c: char| c.is_alphanumeric() || c == '_' || c == ':';
        let (path, rest) = code[start..].split_at(code[start..].find(|c| !is_in_path(c)).unwrap_or(0));
        let mut target = if root == "crate::" { Vec::new() } else { module.clone() };
        for segment in path.split("::").filter(|segment| !["crate", ""].contains(segment)) {
            if segment == "super" { drop(target.pop()) } else { target.push(segment.to_owned()) }
        }
        match rest.strip_prefix('{').and_then(|list| list.split(';').next()) {
            Some(list) => found.extend(list.split(',').map(|item| {
                let name = item.trim().split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap_or_default();
                [target.clone(), vec![name.to_owned()]].concat()
            })),
            None => found.push(target),
        }
    }
    found
}

/// Who imports whom, among the children of each module.
fn imports_between_siblings(sources: &[Source]) -> BTreeMap<Module, BTreeSet<Module>> {
    let modules: BTreeSet<Module> = sources.iter().map(|source| module_of(&source.path)).collect();
    let mut graph: BTreeMap<Module, BTreeSet<Module>> = BTreeMap::new();
    for source in sources {
        let module = module_of(&source.path);
        for target in imports(&module, &source.text) {
            let shared = module.iter().zip(&target).take_while(|(a, b)| a == b).count();
            if let (Some(from), Some(to)) = (module.get(..=shared), target.get(..=shared))
                && modules.contains(to)
            {
                graph.entry(from.to_vec()).or_default().insert(to.to_vec());
            }
        }
    }
    graph
}

/// Takes away whatever imports nothing that is left, or is imported by nothing. Only cycles remain.
fn in_cycles(mut graph: BTreeMap<Module, BTreeSet<Module>>) -> Vec<String> {
    loop {
        let before = graph.clone();
        graph.retain(|module, targets| {
            targets.iter().any(|target| before.contains_key(target))
                && before.values().any(|other| other.contains(module))
        });
        if graph.len() == before.len() {
            return graph.keys().map(|module| module.join("::")).collect();
        }
    }
}

#[test]
fn no_modules_import_each_other() {
    assert_eq!(in_cycles(imports_between_siblings(&sources_in("src"))), [""; 0]);
}

#[test]
fn a_cycle_is_found_at_any_depth() {
    let files = [
        ("src/a/mod.rs", ""),
        ("src/a/inner.rs", "use crate::{b, c};"),
        ("src/b.rs", "fn f() { super::a::inner::g() }"),
        ("src/c.rs", ""),
    ];
    let sources = files.map(|(path, text)| Source { path: path.into(), text: text.into() });
    assert_eq!(in_cycles(imports_between_siblings(&sources)), ["a", "b"]);
}

#[test]
fn the_logic_knows_no_browser_or_clock() {
    for Source { path, text } in sources_in("src/logic") {
        for forbidden in ["yew", "web_sys", "js_sys", "crate::web", "SystemTime", "Instant::", "thread_local!"] {
            assert!(!text.contains(forbidden), "{path} uses {forbidden}");
        }
    }
}
