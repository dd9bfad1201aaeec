//! Who the students are. File names decide that, and file contents never do.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use fewest::messages::{Message, say};

use super::contest::Contest;
use super::names::{WorkNames, holds_more, is_a_document, is_hidden, stem, without_remark};
use super::sites::Site;
use crate::cli::folder::{Folder, Node, Unpacker, has_extension, is_zip};
use crate::cli::interrupt;

/// The students whose submissions lie side by side in one folder.
pub struct Roster {
    pub layout: Layout,
    /// The folders and zips around it.
    pub wrappers: PathBuf,
    pub level: Folder,
    /// The files beside those wrappers, which belong to no student.
    strays: Vec<PathBuf>,
    work_names: WorkNames,
}

#[derive(Clone)]
pub enum Layout {
    /// Each student has a folder, a zip or a file.
    Plain,
    Site(&'static Site),
    /// A LemonLime contest, with its top folder.
    LemonLime(Folder),
}

pub struct Student {
    pub name: String,
    /// The name with whatever tells namesakes apart.
    pub full_name: String,
    pub items: Vec<Item>,
}

/// A file or folder of a student's.
#[derive(Clone)]
pub struct Item {
    pub name: String,
    /// Its name before a course site put the student's in front.
    pub own_name: String,
    pub node: Node,
}

impl Roster {
    fn new(layout: Layout, level: &Folder, wrappers: &Path, work_names: &WorkNames) -> Roster {
        Roster {
            layout,
            wrappers: wrappers.into(),
            level: visible(level),
            strays: Vec::new(),
            work_names: work_names.clone(),
        }
    }

    /// The rosters in `level`, which lies below `wrappers`. Several downloads give one each.
    pub fn all_in(level: &Folder, wrappers: &Path, work_names: &WorkNames) -> Vec<Roster> {
        let level = &visible(level);
        let is_a_contest = level.keys().any(|name| has_extension(name, &["cdf"]) || name == "data");
        if let Some(site) = Site::of(level, work_names) {
            vec![Roster::new(Layout::Site(site), level, wrappers, work_names)]
        } else if let Some(Node::Folder(source)) = level.get("source").filter(|_| is_a_contest)
            && source.iter().any(holds_more)
        {
            vec![Roster::new(
                Layout::LemonLime(level.clone()),
                source,
                &wrappers.join("source"),
                work_names,
            )]
        } else {
            let plain = || vec![Roster::new(Layout::Plain, level, wrappers, work_names)];
            Roster::all_below(level, wrappers, work_names).unwrap_or_else(plain)
        }
    }

    /// The rosters inside the folders and zips of `level`, if those are only wrappers. Files beside
    /// a folder may be other students' work, unless the folder is clearly a class.
    fn all_below(level: &Folder, wrappers: &Path, work_names: &WorkNames) -> Option<Vec<Roster>> {
        let (holders, files): (Vec<_>, Vec<_>) = level.iter().partition(|&it| holds_more(it));
        let are_documents = files.iter().all(|&file| is_a_document(file));
        let is_a_class = |roster: &Roster| {
            let is_large = roster.students().0.len() > 2 * files.len();
            let is_a_project = roster.level.contains_key("src")
                || !files.is_empty() && is_ones_work(&roster.level, work_names);
            match roster.layout {
                Layout::Plain => are_documents && is_large && holders.len() == 1 && !is_a_project,
                _ => are_documents || is_large,
            }
        };
        let mut rosters = Vec::new();
        for &(name, node) in &holders {
            let wrappers = wrappers.join(name);
            let inner = Roster::all_in(
                &Unpacker::default().list(&wrappers, node).ok()?,
                &wrappers,
                work_names,
            );
            inner.iter().all(is_a_class).then(|| rosters.extend(inner))?;
        }
        rosters.first_mut()?.strays.extend(files.iter().map(|(name, _)| wrappers.join(name)));
        Some(rosters)
    }

    /// Makes each folder or zip that `is_a_section` a roster of its own. The rest stay in the first.
    pub fn split(mut self, is_a_section: impl Fn(&Folder) -> bool) -> Vec<Roster> {
        let mut sections = Vec::new();
        self.level.retain(|name, node| {
            let mut wrappers = self.wrappers.join(name);
            let listed =
                holds_more((name, node)).then(|| Unpacker::default().list(&wrappers, node));
            let Some(Ok(mut level)) = listed else { return true };
            // A folder that was zipped is in the zip under the same name.
            if let (Some(Node::Folder(inner)), 1) = (level.get(stem(name)), level.len()) {
                (level, wrappers) = (inner.clone(), wrappers.join(stem(name)));
            }
            let layout =
                Site::of(&level, &self.work_names).map_or(self.layout.clone(), Layout::Site);
            let is_taken = is_a_section(&level);
            sections
                .extend(is_taken.then(|| Roster::new(layout, &level, &wrappers, &self.work_names)));
            !is_taken
        });
        sections.insert(0, self);
        sections
    }

    /// Makes each of a contest's regions a roster. One contestant's extra folder is not a region.
    pub fn split_regions(self, contest: &Contest) -> Vec<Roster> {
        let has_contestants = self.level.values().any(|node| contest.is_a_contestant(node));
        let least = if has_contestants { 2 } else { 1 };
        self.split(|level| {
            let contestants = level.values().filter(|node| contest.is_a_contestant(node));
            contestants.count() >= least && !contest.is_a_contestant(&Node::Folder(level.clone()))
        })
    }

    /// The students, and the files that belong to none of them.
    pub fn students(&self) -> (Vec<Student>, Vec<PathBuf>) {
        let mut students = BTreeMap::new();
        let mut strays = self.strays.clone();
        let stems = HashSet::from_iter(self.level.keys().map(|name| stem(name)));
        let mut own_names = HashSet::new();
        for (name, node) in self.level.iter().take_while(|_| !interrupt::has_come()) {
            let label = self.site().and_then(|site| site.label(name));
            let is_numbered = name.starts_with(|c: char| c.is_ascii_digit());
            let is_plain = matches!(self.layout, Layout::Plain);
            if !is_plain && label.is_none() && is_a_document((name, node)) && !is_numbered {
                strays.push(self.wrappers.join(name));
                continue;
            }
            let (student, id, own_name) = match label {
                // Canvas may leave nothing of a name in another script.
                Some(label) if label.student.is_empty() => (label.id, "", label.own_name),
                Some(label) => (label.student, label.id, label.own_name),
                None if matches!(node, Node::Folder(_)) => (&**name, "", None),
                None => (stem(name), "", None),
            };
            let student = match is_plain {
                true => {
                    without_remark(student, &stems, is_a_document((name, node)), &self.work_names)
                }
                false => student,
            };
            let full_name = [student, id].concat();
            // Two uploads may have had one name, and then the second keeps the site's name.
            let own_name = own_name.filter(|&own| own_names.insert((full_name.clone(), own)));
            let own_name = own_name.unwrap_or(name).to_owned();
            let new = Student { name: student.into(), full_name: full_name.clone(), items: vec![] };
            let items = &mut students.entry(full_name).or_insert(new).items;
            items.push(Item { name: name.clone(), own_name, node: node.clone() });
        }
        (students.into_values().collect(), strays)
    }

    pub fn site(&self) -> Option<&'static Site> {
        if let Layout::Site(site) = self.layout { Some(site) } else { None }
    }
}

impl Layout {
    pub fn message(&self) -> Message {
        match self {
            Layout::Plain => say!("plain-layout"),
            Layout::Site(site) => site.words.clone(),
            Layout::LemonLime(_) => say!("layout-of", system = "LemonLime"),
        }
    }
}

/// Whether at least half of the names in `level`, documents aside, are like `main` and not a
/// person's.
pub fn is_ones_work(level: &Folder, work_names: &WorkNames) -> bool {
    let names = Vec::from_iter(level.iter().filter(|&it| !is_a_document(it)).map(|it| it.0));
    2 * names.iter().filter(|name| work_names.include(stem(name))).count() >= names.len()
}

fn visible(level: &Folder) -> Folder {
    let mut level = level.clone();
    level.retain(|name, node| !is_hidden((name, node)));
    level
}

impl Student {
    /// Treats the whole folder or zip `place` as the work of one student.
    pub fn of_all(students: &[Student], place: &Path) -> Student {
        let place = std::path::absolute(place).unwrap_or_default();
        let name = place.iter().rfind(|&name| name != "src").unwrap_or_default().to_string_lossy();
        let name = if is_zip(&*name) { stem(&name) } else { &name }.to_owned();
        let items = students.iter().flat_map(|student| student.items.clone()).collect();
        Student { full_name: name.clone(), name, items }
    }
}
