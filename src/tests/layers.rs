//! The imports, held against the tables of layers in docs/architecture.md.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use super::source_under;

/// A module or an item, by its names from the root of the crate.
type RustPath = Vec<String>;

fn src() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

/// Each file under `folder` but for these tests, as its module and its code without comments.
fn modules(folder: &Path, module: &[String]) -> Vec<(RustPath, String)> {
    let mut found = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let is_root = ["mod", "lib", "main"].contains(&name.as_str());
        let own = if is_root { module.to_vec() } else { [module, &[name]].concat() };
        if own == ["tests"] {
            continue;
        } else if path.is_dir() {
            found.extend(modules(&path, &own));
        } else {
            let source = fs::read_to_string(path).unwrap();
            let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
            let code: Vec<&str> = code.filter(|line| !line.trim().starts_with("//")).collect();
            found.push((own, code.join("\n")));
        }
    }
    found
}

/// The paths at the start of `text`: `a::{b, c::D};` has `a::b` and `a::c::D`.
fn paths_at_start(text: &str) -> Vec<Vec<&str>> {
    let end = text.find(|c: char| !c.is_alphanumeric() && !"_:".contains(c)).unwrap();
    let (path, rest) = text.split_at(end);
    let names = |path| str::split(path, "::").filter(|name| !name.is_empty());
    match rest.strip_prefix('{') {
        Some(group) if path.ends_with("::") => {
            let members = group[..group.find('}').unwrap()].split(',').map(str::trim);
            members.map(|member| names(path).chain(names(member)).collect()).collect()
        }
        _ => vec![names(path).collect()],
    }
}

/// All that the `code` of `module` names through `crate::` or `super::`.
fn imports(module: &[String], code: &str) -> Vec<RustPath> {
    let starts = code.match_indices("crate::").chain(code.match_indices("super::"));
    let starts = starts.map(|(at, _)| at).filter(|&at| !code[..at].ends_with("::"));
    let absolute = |path: Vec<&str>| {
        let mut absolute = module.to_vec();
        for name in path {
            match name {
                "crate" => absolute.clear(),
                "super" => _ = absolute.pop(),
                name => absolute.push(name.to_owned()),
            }
        }
        absolute
    };
    starts.flat_map(|at| paths_at_start(&code[at..])).map(absolute).collect()
}

/// The module of a folder that `name` stands for: itself, or the one that it is re-exported from.
fn child_behind<'a>(name: &'a str, mod_rs: &'a str) -> Option<&'a str> {
    if mod_rs.contains(&format!("mod {name};")) {
        return Some(name);
    }
    let mut used = mod_rs.split("use ").skip(1).flat_map(paths_at_start);
    let path = used.find(|path| path.last() == Some(&name))?;
    let child = path.into_iter().find(|&name| name != "self")?;
    mod_rs.contains(&format!("mod {child};")).then_some(child)
}

/// For each folder, the pairs of its modules of which the first uses the second.
fn uses_by_folder() -> BTreeMap<RustPath, BTreeSet<(String, String)>> {
    let modules = modules(&src(), &[]);
    let mut uses: BTreeMap<RustPath, BTreeSet<(String, String)>> = BTreeMap::new();
    for (module, code) in &modules {
        for import in imports(module, code) {
            let shared = module.iter().zip(&import).take_while(|(a, b)| a == b).count();
            let (Some(user), Some(name)) = (module.get(shared), import.get(shared)) else {
                continue;
            };
            let folder = &module[..shared];
            let mod_files = modules.iter().filter(|(other, _)| other == folder);
            let used = mod_files.filter_map(|(_, mod_rs)| child_behind(name, mod_rs)).next();
            if let Some(used) = used.filter(|used| used != user) {
                uses.entry(folder.to_vec()).or_default().insert((user.clone(), used.to_owned()));
            }
        }
    }
    uses
}

/// The rows of the table for `folder`, each as the modules that it names.
fn table_of(folder: &str) -> Vec<Vec<&'static str>> {
    let page = include_str!("../../docs/architecture.md");
    let rows = page.lines().skip_while(|line| !line.starts_with(&format!("| `{folder}`"))).skip(2);
    let names = |cell: &'static str| cell.split('`').skip(1).step_by(2);
    let module = |name: &'static str| name.split(['/', '.']).next().unwrap();
    let cells = rows.map_while(|line| line.split('|').nth(1));
    cells.map(|cell| names(cell).map(module).collect()).collect()
}

#[test]
fn each_module_in_a_table_uses_only_those_above_it() {
    let uses = uses_by_folder();
    for folder in ["src/", "src/search/", "src/viewer/"] {
        let table = table_of(folder);
        let row_of = |module: &str| {
            let row = table.iter().position(|row| row.contains(&module));
            row.unwrap_or_else(|| panic!("{folder}{module} is not in the table"))
        };
        let path: RustPath = folder.split_terminator('/').skip(1).map(String::from).collect();
        for (user, used) in &uses[&path] {
            assert!(row_of(used) < row_of(user), "in {folder}, {user} uses {used}");
        }
    }
}

#[test]
fn no_modules_of_a_folder_use_one_another_in_a_circle() {
    let mut circles = uses_by_folder();
    for uses in circles.values_mut() {
        // A use is in no circle if nothing uses its first module, or its second uses nothing.
        for _ in 0..uses.len() {
            let (users, used): (Vec<String>, Vec<String>) = uses.iter().cloned().unzip();
            uses.retain(|(first, second)| used.contains(first) && users.contains(second));
        }
    }
    circles.retain(|_, uses| !uses.is_empty());
    assert!(circles.is_empty(), "{circles:?}");
}

#[test]
fn an_import_through_a_folder_is_traced_to_its_file() {
    let uses = uses_by_folder();
    let in_search = &uses[&vec!["search".to_owned()]];
    assert!(in_search.contains(&("solver".to_owned(), "event".to_owned())));
    assert!(in_search.contains(&("broken".to_owned(), "seek".to_owned())));
}

#[test]
fn the_viewer_knows_no_terminal_no_files_and_no_clock() {
    let source = source_under(&src().join("viewer"));
    for name in
        "crossterm std::io std::fs std::path std::env std::process std::thread Instant".split(' ')
    {
        assert!(!source.contains(name), "the viewer names {name}");
    }
}
