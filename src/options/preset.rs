//! What a preset does to the options. A preset is a settings file that is built in.

use std::sync::LazyLock;

use super::{Form, Given, OptionRow, Options, Preset, Topics};

static SETTINGS: LazyLock<[Options; 2]> = LazyLock::new(|| {
    Preset::ALL.map(|it| toml::from_str(it.text()).expect("a bundled preset is sound"))
});

impl Options {
    /// Gives the options as if the preset's file had been given in its place. So a recipe names no preset, and holds
    /// when a later version changes one. Settings of other `topics` are passed over.
    pub(crate) fn with_preset_settled(&self, topics: Topics) -> Self {
        let mut settled = self.clone();
        if let Some(preset) = settled.preset.take() {
            let own = &SETTINGS[preset as usize];
            let holds = |row: &OptionRow| own.is_chosen(&row.name) && topics.contains(row.topic);
            settled.inherit(own, holds);
            // What is chosen wins over a map's recorded settings.
            let taken = Vec::from_iter(settled.given().filter(|(row, _)| holds(row)));
            settled
                .chosen
                .extend(taken.into_iter().map(|(row, _)| row.name));
        }
        settled
    }
}

impl OptionRow {
    /// The value that each preset gives this option, if it gives any.
    pub(crate) fn in_presets(&self) -> impl Iterator<Item = (Preset, Given)> {
        let all = Preset::ALL.into_iter().zip(&*SETTINGS);
        let setting = all.filter(|(_, own)| own.is_chosen(&self.name));
        setting.filter_map(|(preset, own)| {
            let (_, given) = own.given().find(|(row, _)| row.name == self.name)?;
            Some((preset, given))
        })
    }

    /// Whether this is a switch that a preset turns on, so that leaving it out does not say "off".
    pub(crate) fn can_be_turned_off(&self) -> bool {
        self.form == Form::Switch && self.in_presets().next().is_some()
    }
}
