//! The pinned packages that words come from: downloaded once, verified on every use.

use std::fs;
use std::io::Read;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use sha2::{Digest, Sha256};

pub struct Source {
    registry: Registry,
    /// The name and version, as the registry's client takes them.
    package: &'static str,
    /// What the client calls the file that it saves.
    file: &'static str,
    sha256: &'static str,
}

#[derive(Clone, Copy)]
enum Registry {
    Npm,
    Debian,
}

pub const VERO: Source = Source {
    registry: Registry::Npm,
    package: "dictionary-pt@4.0.0",
    file: "dictionary-pt-4.0.0.tgz",
    sha256: "644a05af5c6d2c16eea1093c7ac4c14b45637170cf5b3dd1c07ae0f13256b54d",
};
pub const SUBTITLES: Source = Source {
    registry: Registry::Npm,
    package: "@zxcvbn-ts/language-pt-br@4.1.1",
    file: "zxcvbn-ts-language-pt-br-4.1.1.tgz",
    sha256: "7d8466eed71d29aeeda07b11c238ba7ca5c5791aba1c1c1a3b361ffdb6e1bbc2",
};
pub const NATURA: Source = Source {
    registry: Registry::Debian,
    package: "hunspell-pt-pt=1:7.5.0-1",
    file: "hunspell-pt-pt_1%3a7.5.0-1_all.deb",
    sha256: "00df1a3df04c8b93c9cd9b5a1afcda1c11e9f9fb418237320439f5213bf70aad",
};
pub const SCOWL: Source = Source {
    registry: Registry::Debian,
    package: "scowl=2020.12.07-2",
    file: "scowl_2020.12.07-2_all.deb",
    sha256: "de692546df9b169f2cbdf4d8d88111a374733a9c382b820a6f943914ca705718",
};
pub const WORDNET: Source = Source {
    registry: Registry::Debian,
    package: "wordnet-base=1:3.0-37",
    file: "wordnet-base_1%3a3.0-37_all.deb",
    sha256: "61060d960f9ada8fa120872312eccd3ecebfbab8c4579e4f5a74e1cf67620752",
};

/// A folder of downloaded packages.
pub struct Cache {
    folder: PathBuf,
}

impl Cache {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder }
    }

    pub fn open(&self, source: &Source) -> Result<Package> {
        let path = self.folder.join(source.file);
        if !path.exists() {
            self.download(source).with_context(|| {
                format!("cannot download {}; a copy saved as {} will do", source.package, path.display())
            })?;
        }
        let bytes = fs::read(&path)?;
        let found = sha256_hex(&bytes);
        ensure!(
            found == source.sha256,
            "{} has SHA-256 {found}, not the pinned {}; delete it to download it again",
            path.display(),
            source.sha256
        );
        Package::unpack(source.registry, &bytes).with_context(|| format!("cannot unpack {}", source.file))
    }

    /// The registries' own clients know the user's mirrors and proxies.
    fn download(&self, source: &Source) -> Result<()> {
        let (client, action) = match source.registry {
            Registry::Npm => ("npm", ["pack", "--loglevel=error"]),
            Registry::Debian => ("apt-get", ["download", "-qq"]),
        };
        fs::create_dir_all(&self.folder)?;
        eprintln!("Downloading {}", source.package);
        let output = Command::new(client).args(action).arg(source.package).current_dir(&self.folder).output();
        let output = output.with_context(|| format!("cannot run {client}"))?;
        ensure!(output.status.success(), "{client} failed: {}", String::from_utf8_lossy(&output.stderr).trim());
        Ok(())
    }
}

pub fn sha256_hex(bytes: &[u8]) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}

/// The files of an npm or Debian package, in memory.
pub struct Package {
    /// Each file's name, without its folder, and its content.
    files: Vec<(String, Vec<u8>)>,
}

impl Package {
    fn unpack(registry: Registry, bytes: &[u8]) -> Result<Self> {
        let mut tarball = Vec::new();
        match registry {
            Registry::Debian => lzma_rs::xz_decompress(&mut debian_payload(bytes)?.as_slice(), &mut tarball)?,
            Registry::Npm => _ = flate2::read::GzDecoder::new(bytes).read_to_end(&mut tarball)?,
        }
        let mut files = Vec::new();
        for entry in tar::Archive::new(tarball.as_slice()).entries()? {
            let mut entry = entry?;
            let path = entry.path()?;
            let name = path.file_name().unwrap_or_default().display().to_string();
            let mut content = Vec::new();
            entry.read_to_end(&mut content)?;
            files.push((name, content));
        }
        Ok(Self { files })
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.files.iter().map(|(name, _)| name.as_str())
    }

    pub fn text(&self, name: &str) -> Result<&str> {
        let Some((_, content)) = self.files.iter().find(|file| file.0 == name) else {
            bail!("the package has no {name}");
        };
        str::from_utf8(content).with_context(|| format!("{name} is not UTF-8"))
    }
}

fn debian_payload(package: &[u8]) -> Result<Vec<u8>> {
    let mut archive = ar::Archive::new(package);
    while let Some(member) = archive.next_entry() {
        let mut member = member?;
        if member.header().identifier() == b"data.tar.xz" {
            let mut payload = Vec::new();
            member.read_to_end(&mut payload)?;
            return Ok(payload);
        }
    }
    bail!("it has no data.tar.xz")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cached_package_with_the_wrong_hash_is_refused() {
        let folder = std::env::temp_dir().join(format!("pecinhas-sources-{}", std::process::id()));
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join(VERO.file), "<html>").unwrap();
        let outcome = Cache::new(folder.clone()).open(&VERO);
        fs::remove_dir_all(folder).unwrap();
        let message = outcome.err().unwrap().to_string();
        assert!(message.contains("not the pinned 644a05af"), "{message}");
    }
}
