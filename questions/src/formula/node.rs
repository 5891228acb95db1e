//! MathML as data.

/// An element of MathML Core, which has a text or children.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct MathNode {
    /// Its name, such as `mfrac`.
    pub tag: String,
    /// The name and value of each of its attributes.
    pub attributes: Vec<(String, String)>,
    /// Its text.
    pub text: String,
    /// The elements in it.
    pub children: Vec<MathNode>,
}

impl MathNode {
    pub(super) fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(known, _)| known == name).map(|(_, value)| value.as_str())
    }

    pub(super) fn set(&mut self, name: &str, value: &str) {
        self.attributes.push((name.into(), value.into()));
    }

    pub(super) fn has_class(&self, class: &str) -> bool {
        self.attribute("class").is_some_and(|all| all.split(' ').any(|one| one == class))
    }
}
