//! The languages, each with its messages in a Fluent file under locales/.

use std::sync::OnceLock;

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;
use strum::{EnumCount, EnumString, IntoStaticStr, VariantArray, VariantNames};

/// Each is spelt as its code, which is also the name of its file.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    EnumCount,
    EnumString,
    IntoStaticStr,
    VariantArray,
    VariantNames,
)]
pub enum Language {
    #[default]
    #[strum(serialize = "en")]
    English,
    #[strum(serialize = "ja")]
    Japanese,
}

impl Language {
    /// From the locale variables that `lookup` finds: a process's own, or an SSH client's.
    pub fn detect(lookup: impl Fn(&str) -> Option<String>) -> Self {
        let locale =
            ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().filter_map(lookup).find(|value| !value.is_empty());
        locale.and_then(|locale| locale.get(..2)?.parse().ok()).unwrap_or_default()
    }

    pub fn code(self) -> &'static str {
        self.into()
    }

    /// The text of its Fluent file.
    pub fn messages(self) -> &'static str {
        match self {
            Self::English => include_str!("../../locales/en.ftl"),
            Self::Japanese => include_str!("../../locales/ja.ftl"),
        }
    }

    /// Whether its readers' terminals may draw box characters two cells wide.
    pub fn has_wide_boxes(self) -> bool {
        match self {
            Self::English => false,
            Self::Japanese => true,
        }
    }

    pub(super) fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; Language::COUNT] =
            [const { OnceLock::new() }; _];
        BUNDLES[self as usize].get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(self.code().parse().into_iter().collect());
            // The marks that isolate a value are controls to a terminal.
            bundle.set_use_isolating(false);
            bundle.add_resource_overriding(
                FluentResource::try_new(self.messages().into()).expect("tests read it"),
            );
            bundle
        })
    }
}
