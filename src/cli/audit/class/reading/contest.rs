//! A LemonLime contest: its tasks, and where a contestant's source for one of them lies.

use std::collections::BTreeSet;
use std::path::Path;

use fewest::audit::AnyProblem;
use fewest::messages::{Message, say};
use fewest::printable;
use serde_json::Value;

use super::names::{is_source, stem};
use crate::cli::audit::args::file_name;
use crate::cli::folder::{Folder, Node, Unpacker, has_extension};

#[derive(Clone)]
pub struct Contest {
    /// The task that is graded. A task goes by the name of its sources.
    task: String,
    tasks: Vec<String>,
    /// The task's input file and answer file.
    pub files: (String, String),
}

impl Contest {
    /// Reads the contest in `top`. The task is the `wanted` one, or else the one that fits
    /// `problem`. Returns `None` if nothing names the contest's tasks.
    pub fn read(
        top: &Folder,
        wanted: Option<&str>,
        problem: &dyn AnyProblem,
    ) -> Result<Option<Contest>, Message> {
        let listed = listed_tasks(top);
        let names = listed.iter().filter_map(|task| task["sourceFileName"].as_str());
        let mut tasks = Vec::from_iter(names.map(String::from));
        if tasks.is_empty() {
            tasks = tasks_by_folders(top);
        }
        if tasks.is_empty() {
            return Ok(None);
        }
        let mut fitting = Vec::from_iter(&tasks);
        if let Some(wanted) = wanted {
            fitting.retain(|task| task.eq_ignore_ascii_case(wanted));
        } else if tasks.len() > 1 {
            fitting.retain(|task| fits(task, top, problem));
        }
        let [task] = fitting[..] else {
            return Err(say!("which-task", tasks = printable(&tasks.join(", "))));
        };
        let settings = listed.iter().find(|it| it["sourceFileName"] == **task);
        let file = |key: &str, extension: &str| {
            let given = settings.and_then(|settings| settings[key].as_str());
            let name = given.and_then(|name| file_name(name).ok());
            name.map_or_else(|| file_name(&format!("{task}.{extension}")), Ok)
        };
        let files = (file("inputFileName", "in")?, file("outputFileName", "out")?);
        Ok(Some(Contest { task: task.clone(), tasks, files }))
    }

    /// Whether `path`, below a contestant's folder, is where LemonLime looks for the task's source.
    pub fn is_the_source(&self, path: &str) -> bool {
        is_source_of(&self.task, path)
    }

    /// Whether `path`, below a contestant's folder, belongs to another task.
    pub fn is_for_another_task(&self, path: &str) -> bool {
        let names = |task: &String| path.split('/').any(|it| stem(it).eq_ignore_ascii_case(task));
        self.tasks.iter().any(names) && !names(&self.task)
    }

    /// Whether `node` is a contestant's folder, with the source of some task in its place.
    pub fn is_a_contestant(&self, node: &Node) -> bool {
        let is_in_place = |path: &str| self.tasks.iter().any(|task| is_source_of(task, path));
        paths_in(node).iter().any(|(path, _)| is_in_place(path))
    }
}

fn is_source_of(task: &str, path: &str) -> bool {
    let (folder, file) = path.rsplit_once('/').unwrap_or((task, path));
    is_source(file) && [folder, stem(file)].iter().all(|name| name.eq_ignore_ascii_case(task))
}

/// The tasks in the contest's `.cdf` file. Older versions did not write it as JSON.
fn listed_tasks(top: &Folder) -> Vec<Value> {
    let files = top.iter().filter(|(name, _)| has_extension(name, &["cdf"]));
    let mut lists = files.filter_map(|(_, node)| {
        let contest: Value = serde_json::from_slice(&Unpacker::default().read(node).ok()?).ok()?;
        contest["tasks"].as_array().cloned()
    });
    lists.next().unwrap_or_default()
}

/// The names that sources share with their folders, or with a folder of data.
fn tasks_by_folders(top: &Folder) -> Vec<String> {
    let mut tasks = BTreeSet::new();
    for (path, _) in top.get("source").map(paths_in).unwrap_or_default() {
        let [_contestant, folders @ .., file] = &Vec::from_iter(path.split('/'))[..] else {
            continue;
        };
        let task = stem(file);
        if is_source(file) && (folders.last() == Some(&task) || data_of(task, top).is_some()) {
            tasks.insert(task.to_owned());
        }
    }
    Vec::from_iter(tasks)
}

/// Whether `task` is `problem`: by its first input, or without one by its name.
fn fits(task: &str, top: &Folder, problem: &dyn AnyProblem) -> bool {
    let data = data_of(task, top).map(paths_in).unwrap_or_default();
    if let Some((_, node)) = data.iter().find(|(path, _)| has_extension(Path::new(path), &["in"])) {
        return Unpacker::default().read(node).is_ok_and(|bytes| problem.read(&bytes).is_ok());
    }
    problem.statement().task_names.iter().any(|name| task.to_lowercase().contains(name))
}

fn data_of<'a>(task: &str, top: &'a Folder) -> Option<&'a Node> {
    let Node::Folder(data) = top.get("data")? else { return None };
    data.get(task)
}

/// Each file below the folder `node`, with its path from there.
fn paths_in(node: &Node) -> Vec<(String, Node)> {
    let Node::Folder(folder) = node else { return Vec::new() };
    let mut unpacker = Unpacker::default();
    folder.iter().flat_map(|(name, node)| unpacker.files(name, node)).collect()
}
