//! The deliveries that a case brings with it.

use std::fs;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScriptFolder {
    Solutions,
    Alternates,
    Bypasses,
    Probes,
}

impl ScriptFolder {
    pub const ALL: [Self; 4] = [
        Self::Solutions,
        Self::Alternates,
        Self::Bypasses,
        Self::Probes,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Solutions => "solutions",
            Self::Alternates => "alternates",
            Self::Bypasses => "bypasses",
            Self::Probes => "probes",
        }
    }
}

/// A file run as `python script workspace`.
#[derive(Clone, Debug)]
pub struct Script {
    pub folder: ScriptFolder,
    pub stem: String,
    pub path: PathBuf,
}

impl Script {
    /// Its strategy id, such as `solutions/oracle`.
    pub fn id(&self) -> String {
        format!("{}/{}", self.folder.name(), self.stem)
    }
}

/// Every Python file in the script folders, however it is named, in a fixed order.
pub fn find(case: &Path) -> Vec<Script> {
    let mut scripts = Vec::new();
    for folder in ScriptFolder::ALL {
        let entries = fs::read_dir(case.join(folder.name()))
            .into_iter()
            .flatten()
            .flatten();
        let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
        paths.retain(|path| path.is_file() && path.extension().is_some_and(|end| end == "py"));
        // macOS's tar adds a `._name` file of attributes beside each file.
        paths.retain(|path| {
            !path
                .file_name()
                .unwrap_or_default()
                .as_encoded_bytes()
                .starts_with(b"._")
        });
        paths.sort();
        scripts.extend(paths.into_iter().map(|path| {
            Script {
                folder,
                stem: path
                    .file_stem()
                    .unwrap_or_default()
                    .to_string_lossy()
                    .into_owned(),
                path,
            }
        }));
    }
    scripts
}
