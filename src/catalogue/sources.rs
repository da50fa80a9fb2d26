//! The catalogue's files, gathered from the binary and the user's folders into one Python package.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use include_dir::{Dir, DirEntry, include_dir};

use crate::files;

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/adversarial");

const MAX_FILE_BYTES: u64 = 1 << 20;
pub const FAMILIES: &str = "fdekit/families/";
pub const CONTROLS: &str = "controls/";

pub struct Source {
    /// Where its author would look for it.
    pub origin: PathBuf,
    pub text: String,
}

/// Files by their path in the assembled folder: `fdekit/..`, `fdekit/families/..`, `controls/..`.
#[derive(Default)]
pub struct Sources(BTreeMap<String, Source>);

impl Sources {
    pub fn read(extra_folders: &[PathBuf]) -> Result<Self> {
        let mut sources = Self::default();
        // Lets whoever edits the built-in Python try it without a rebuild.
        let on_disk = std::env::var_os("FDEFORGE_BUILTIN_CATALOGUE");
        match on_disk.filter(|_| cfg!(debug_assertions)) {
            Some(folder) => sources.add_folder(Path::new(&folder))?,
            None => sources.add_embedded(&BUILT_IN)?,
        }
        for folder in extra_folders {
            ensure!(
                !folder.join("kit/family.toml").exists(),
                "`kit` names the code that strategies import; give {} another name",
                folder.join("kit").display()
            );
            let before = sources.under(FAMILIES).count();
            sources.add_folder(folder)?;
            ensure!(
                sources.under(FAMILIES).count() > before,
                "{} holds no strategies; put each in <family>/<name>.py beside a family.toml",
                folder.display()
            );
        }
        Ok(sources)
    }

    pub fn get(&self, path: &str) -> Option<&Source> {
        self.0.get(path)
    }

    /// The files whose path starts with `prefix`, with the rest of that path.
    pub fn under<'a>(&'a self, prefix: &'a str) -> impl Iterator<Item = (&'a str, &'a Source)> {
        let files = self.0.iter();
        files.filter_map(move |(path, source)| Some((path.strip_prefix(prefix)?, source)))
    }

    pub fn digest(&self) -> String {
        let line = |(path, source): (&str, &Source)| format!("{path}\0{}\0", source.text);
        files::sha256(self.under("fdekit/").map(line).collect::<String>())
    }

    /// Writes the files under `prefix` into `folder`, at their full paths.
    pub fn write(&self, prefix: &str, folder: &Path) -> Result<()> {
        self.under(prefix).try_for_each(|(path, source)| {
            files::write_file(&folder.join(prefix).join(path), &source.text)
        })
    }

    fn add_embedded(&mut self, folder: &Dir) -> Result<()> {
        for entry in folder.entries() {
            match entry {
                DirEntry::Dir(inner) => self.add_embedded(inner)?,
                DirEntry::File(file) => {
                    if let (Some(path), Some(text)) = (place(file.path()), file.contents_utf8()) {
                        self.add(path, Path::new("adversarial").join(file.path()), text)?;
                    }
                }
            }
        }
        Ok(())
    }

    fn add_folder(&mut self, folder: &Path) -> Result<()> {
        ensure!(
            folder.is_dir(),
            "{} is not a folder; name a folder of strategy families",
            folder.display()
        );
        for relative in files::list_tree(folder)? {
            let Some(path) = place(&relative) else {
                continue;
            };
            let origin = folder.join(relative);
            let shown = origin.display();
            let metadata = fs::symlink_metadata(&origin)?;
            ensure!(
                metadata.is_file() && metadata.len() <= MAX_FILE_BYTES,
                "{shown} must be a plain file of at most {} MiB, and not a link",
                MAX_FILE_BYTES >> 20
            );
            let text = fs::read_to_string(&origin)
                .with_context(|| format!("cannot read {shown}; save it as UTF-8 text"))?;
            self.add(path, origin, text.trim_start_matches('\u{feff}'))?;
        }
        Ok(())
    }

    fn add(&mut self, path: String, origin: PathBuf, text: &str) -> Result<()> {
        if let Some(earlier) = self.0.get(&path) {
            bail!(
                "{} clashes with {}; give its folder another name",
                origin.display(),
                earlier.origin.display()
            );
        }
        let text = text.to_owned();
        self.0.insert(path, Source { origin, text });
        Ok(())
    }
}

/// Where a file of a catalogue folder goes, unless it is no part of the catalogue.
fn place(relative: &Path) -> Option<String> {
    let path = relative.to_str()?;
    let is_litter = |part: &str| part.starts_with('.') || part == "__pycache__";
    if path.split('/').any(is_litter) {
        return None;
    }
    if path.starts_with(CONTROLS) {
        return Some(path.to_owned());
    }
    let (folder, rest) = path.split_once('/')?;
    if !rest.ends_with(".py") && rest != "family.toml" {
        return None;
    }
    Some(match folder {
        "kit" => rest.to_owned(),
        _ => format!("{FAMILIES}{path}"),
    })
}
