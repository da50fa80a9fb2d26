//! Listing, hashing and copying a folder without following links.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

pub fn sha256(bytes: impl AsRef<[u8]>) -> String {
    hex::encode(Sha256::digest(bytes))
}

/// The SHA-256 of a file of any size.
pub fn hash_file(path: &Path) -> Result<String> {
    file_digest(path).map(hex::encode)
}

fn file_digest(path: &Path) -> Result<[u8; 32]> {
    let cannot_read = || format!("cannot read {}", path.display());
    let mut file = File::open(path).with_context(cannot_read)?;
    let (mut hasher, mut buffer) = (Sha256::new(), vec![0; 1 << 16]);
    loop {
        match file.read(&mut buffer).with_context(cannot_read)? {
            0 => return Ok(hasher.finalize().into()),
            length => hasher.update(&buffer[..length]),
        }
    }
}

/// The files and links under `root`, relative to it and sorted. Python's caches are left out.
pub fn list_tree(root: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    let walk = WalkDir::new(root).min_depth(1).sort_by_file_name();
    for entry in walk
        .into_iter()
        .filter_entry(|entry| entry.file_name() != "__pycache__")
    {
        let entry = entry.with_context(|| format!("cannot list {}", root.display()))?;
        if entry.file_type().is_file() || entry.file_type().is_symlink() {
            paths.push(entry.path().strip_prefix(root)?.to_owned());
        }
    }
    Ok(paths)
}

/// One hash over every name and content under `root`. A link counts as its target's name.
pub fn tree_digest(root: &Path) -> Result<String> {
    let mut hasher = Sha256::new();
    for relative in list_tree(root)? {
        let path = root.join(&relative);
        let (kind, digest) = match fs::read_link(&path) {
            Ok(target) => (
                b'l',
                Sha256::digest(target.as_os_str().as_encoded_bytes()).into(),
            ),
            Err(_) => (b'f', file_digest(&path)?),
        };
        hasher.update(relative.as_os_str().as_encoded_bytes());
        hasher.update([0, kind]);
        hasher.update(digest);
    }
    Ok(hex::encode(hasher.finalize()))
}

/// Copies the plain files under `from`. Links are left behind, so none can lead outside.
pub fn copy_tree(from: &Path, to: &Path) -> Result<()> {
    for relative in list_tree(from)? {
        let source = from.join(&relative);
        if !source.is_symlink() {
            let content =
                fs::read(&source).with_context(|| format!("cannot read {}", source.display()))?;
            write_file(&to.join(relative), content)?;
        }
    }
    Ok(())
}

/// Writes a file, making its folders first.
pub fn write_file(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    path.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| fs::write(path, content))
        .with_context(|| format!("cannot write {}", path.display()))
}
