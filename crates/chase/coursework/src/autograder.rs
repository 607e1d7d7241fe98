//! The zip that Gradescope builds an autograder from.

use std::io::{self, Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::Language;

const SCRIPTS: [(&str, &str); 2] = [
    ("setup.sh", include_str!("../autograder/setup.sh")),
    ("run_autograder", include_str!("../autograder/run_autograder")),
];

const LAUNCHER: &str = "#!/usr/bin/env python3\nimport native\nraise SystemExit(native.main())\n";

pub struct Autograder {
    pub language: Language,
    /// Fixed, so that a file that is handed in twice gets the same grade.
    pub seed: u64,
    /// The teacher's own, each a file's name and its bytes.
    pub boards: Vec<(String, Vec<u8>)>,
    /// A build of Hedgerow that runs on Gradescope's machines.
    pub program: Option<Program>,
}

/// The bytes of a build.
pub enum Program {
    Binary(Vec<u8>),
    /// The Python package has the command in its compiled module, and no binary.
    PythonModule(Vec<u8>),
}

impl Autograder {
    pub fn to_zip(&self) -> io::Result<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        let mut add = |name: &str, mode, bytes: &[u8]| {
            let options =
                SimpleFileOptions::default().unix_permissions(mode).compression_level(Some(1));
            zip.start_file(name, options)?;
            zip.write_all(bytes)
        };
        for (name, script) in SCRIPTS {
            let script = script
                .replace("@LANGUAGE@", self.language.name())
                .replace("@SEED@", &self.seed.to_string());
            // A checkout on Windows may have changed the line ends.
            add(name, 0o755, script.replace('\r', "").as_bytes())?;
        }
        add("README.txt", 0o644, include_bytes!("../autograder/README.txt"))?;
        self.boards
            .iter()
            .try_for_each(|(name, bytes)| add(&format!("boards/{name}"), 0o644, bytes))?;
        match &self.program {
            Some(Program::Binary(binary)) => add("hedgerow", 0o755, binary)?,
            Some(Program::PythonModule(module)) => {
                add("hedgerow", 0o755, LAUNCHER.as_bytes())?;
                add("native.abi3.so", 0o644, module)?;
            }
            None => {}
        }
        Ok(zip.finish()?.into_inner())
    }
}
