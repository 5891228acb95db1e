//! Finds the part of a zip that a question's picture is in.

use std::collections::HashMap;

use itertools::Itertools;
use percent_encoding::percent_decode_str;

use crate::read::archive;
use crate::read::html::{self, Spaces};
use crate::read::markup::Rendered;
use crate::read::pictures::PART;

/// What stands for the folder of a course's files.
const BASES: [&str; 3] = ["$IMS-CC-FILEBASE$", "$IMS_CC_FILEBASE$", "$CANVAS_COURSE_REFERENCE$"];
/// More parts than this with one name are not told apart by the ends of their paths.
const MAX_ALIKE: usize = 1_000;

#[derive(Default)]
pub(super) struct Files {
    /// The parts, by the last name in their paths, in lower case.
    by_name: HashMap<String, Vec<String>>,
    /// The one that is being read.
    pub(super) part: String,
}

fn last_name(path: &str) -> String {
    path.rsplit('/').next().unwrap_or(path).to_lowercase()
}

impl Files {
    pub(super) fn new(parts: Vec<String>) -> Self {
        Self {
            by_name: parts.into_iter().into_group_map_by(|part| last_name(part)),
            ..Self::default()
        }
    }

    /// Some HTML as it is shown, with its pictures found.
    pub(super) fn render(&self, html: &str) -> Rendered {
        html::render(html, Spaces::Collapse).with_sources(|source| self.source(source))
    }

    fn source(&self, written: &str) -> String {
        if ["data:", "http:", "https:"].iter().any(|scheme| written.starts_with(scheme)) {
            return written.into();
        }
        let path =
            percent_decode_str(written.split('?').next().unwrap_or(written)).decode_utf8_lossy();
        let path = BASES.iter().find_map(|base| path.strip_prefix(base)).unwrap_or(&path);
        let path = path.replace('\\', "/").trim_start_matches('/').to_owned();
        let alike = self.by_name.get(&last_name(&path)).map_or(&[][..], Vec::as_slice);
        let (beside, end) = (
            archive::linked(&self.part, &path),
            format!("/{}", path.trim_start_matches(['.', '/'])),
        );
        let among = |fits: &dyn Fn(&str) -> bool| alike.iter().take(MAX_ALIKE).find(|it| fits(it));
        let found = among(&|part| part == beside)
            .or_else(|| among(&|part| format!("/{part}").ends_with(&end)))
            .or_else(|| among(&|_| alike.len() == 1));
        found.map_or(path, |part| format!("{PART}{part}"))
    }
}
