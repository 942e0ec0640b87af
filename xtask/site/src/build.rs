//! The build in progress: its kind, its folders, and what Cargo says of the project.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use serde_json::Value;

use crate::cache::Cache;
use crate::tools::{self, cargo};

pub struct Build {
    /// Whether the app is split and all wasm is optimised. Otherwise this is `./dev quick`.
    pub is_release: bool,
    pub cache: Cache,
    /// Emptied at the start of each build, and left afterwards for whoever wants to look.
    pub work: PathBuf,
    target: PathBuf,
    metadata: Value,
}

impl Build {
    pub fn start() -> Result<Self> {
        let profile = env::var("TRUNK_PROFILE").context("this step is run by Trunk: use `./dev build`")?;
        let metadata: Value = serde_json::from_str(&cargo("metadata --format-version 1 --no-deps")?)?;
        let target = PathBuf::from(metadata["target_directory"].as_str().context("cargo names no target folder")?);
        let folder = target.join("site").join(&profile);
        let work = folder.join("steps");
        let _ = fs::remove_dir_all(&work);
        fs::create_dir_all(&work)?;
        Ok(Self { is_release: profile == "release", cache: Cache::open(folder.join("cache"))?, work, target, metadata })
    }

    /// Where the compiler leaves a program.
    pub fn compiled(&self, profile: &str, program: &str) -> PathBuf {
        self.target.join(format!("wasm32-unknown-unknown/{profile}/{program}.wasm"))
    }

    /// The app's Cargo profile, as in `index.html`.
    pub fn profile(&self) -> &'static str {
        if self.is_release { "page" } else { "quick" }
    }

    /// Where the app's build script left its files. Trunk has just compiled the app, so this compiles nothing.
    pub fn generated(&self) -> Result<PathBuf> {
        let app = "--target wasm32-unknown-unknown --bin app --features web";
        let messages = cargo(&format!("build {app} --profile {} --message-format json", self.profile()))?;
        let mut messages = messages.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
        let is_ours = |message: &Value| message["package_id"].as_str().is_some_and(|id| id.starts_with("path+"));
        let folder =
            messages.find_map(|message| Some(message["out_dir"].as_str().filter(|_| is_ours(&message))?.into()));
        folder.context("cargo names no folder for the build script")
    }

    /// A program's `required-features` in `Cargo.toml`.
    pub fn features_of(&self, program: &str) -> Result<Vec<&str>> {
        let mut targets = items(&self.metadata["packages"]).flat_map(|package| items(&package["targets"]));
        let target = targets.find(|target| target["name"] == program);
        let target = target.with_context(|| format!("Cargo.toml has no program named {program}"))?;
        Ok(items(&target["required-features"]).filter_map(Value::as_str).collect())
    }

    /// The file as `wasm-opt` leaves it.
    pub fn optimised(&self, wasm: &Path, flags: &str) -> Result<Vec<u8>> {
        let step = format!("wasm-opt {} {flags}", tools::pinned_version("wasm-opt"));
        self.cache.get(&step, &fs::read(wasm)?, || tools::wasm_opt(wasm, flags))
    }
}

fn items(array: &Value) -> impl Iterator<Item = &Value> {
    array.as_array().into_iter().flatten()
}
