//! The public edition's filter: a base task without its solutions or its variants.

use anyhow::Result;
use serde_json::json;

use super::package::{Package, is_solution};
use crate::bundle::{Case, Manifest};
use crate::report;

pub fn strip(case: &Case) -> Result<Package> {
    let mut package = Package::read(case)?;
    package.files.retain(|path, _| !is_solution(path));
    if let Some(variants) = package.files.get_mut("variants.json") {
        let mut params = case.params.clone();
        params.shift_remove("right_here");
        *variants = report::json(&json!({"base": params}))?.into();
    }
    if let Some(full) = &case.manifest {
        package.files.remove("bundle.json");
        let manifest = Manifest {
            siblings: Vec::new(),
            scripts: Default::default(),
            not_applicable: Default::default(),
            waivers: Default::default(),
            findings: Vec::new(),
            files: package.hashes(),
            ..full.clone()
        };
        package.files.insert("bundle.json".to_owned(), report::json(&manifest)?.into());
    }
    Ok(package)
}
