//! Where a run is given its input, and where its answer is taken from.

use fewest::audit::Statement;

use super::setting::Setting;

#[derive(Clone)]
pub struct Manner {
    pub has_stdin: bool,
    pub input_files: Vec<String>,
    /// The first of these that the program writes is its answer.
    pub answer_files: Vec<String>,
    /// Whether stdout is the answer if none of those is written.
    pub has_stdout: bool,
    /// What stands for each line feed of the input.
    pub line_end: &'static str,
}

impl Manner {
    /// The streams, the user's names, those of a contest's `task`, those of every judge of the
    /// problem, and `input.txt` with `output.txt`.
    pub fn lenient(setting: &Setting, task: Option<&(String, String)>) -> Manner {
        let args = setting.args;
        let mut usual: Vec<(&str, &str)> = setting.statement.usual_files.clone();
        usual.push(("input.txt", "output.txt"));
        if let Some((input, answer)) = task {
            usual.retain(|files| *files != (input, answer));
            usual.insert(0, (input, answer));
        }
        let with = |own: &Option<String>, other: &Option<String>, usual: Vec<&str>| {
            // Some file systems take names that differ in case for one.
            let is_free = |name: &&str| {
                own.as_deref() != Some(*name) && other.iter().all(|o| !o.eq_ignore_ascii_case(name))
            };
            own.iter().cloned().chain(usual.into_iter().filter(is_free).map(String::from)).collect()
        };
        let (inputs, outputs) = usual.into_iter().unzip();
        Manner {
            input_files: with(&args.input_file, &args.output_file, inputs),
            answer_files: with(&args.output_file, &args.input_file, outputs),
            has_stdin: true,
            has_stdout: true,
            line_end: "\n",
        }
    }

    /// The input only where the judge puts it. DOS, at IOI 1996, took a name in any case.
    pub fn giving_as(mut self, statement: &Statement) -> Manner {
        let file = statement.files.map(|(input, _)| input);
        self.input_files.retain(|name| file.is_some_and(|file| file.eq_ignore_ascii_case(name)));
        Manner { has_stdin: file.is_none(), ..self }
    }

    /// The answer only from where the judge takes it.
    pub fn taking_as(mut self, statement: &Statement) -> Manner {
        let file = statement.files.map(|(_, answer)| answer);
        self.answer_files.retain(|name| file.is_some_and(|file| file.eq_ignore_ascii_case(name)));
        Manner { has_stdout: file.is_none(), ..self }
    }
}
