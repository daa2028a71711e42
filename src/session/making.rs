//! Readies a maker for a request to generate or fill.

use std::sync::Arc;

use super::inputs::Inputs;
use super::listener::Collector;
use super::read::Reader;
use super::request::{Folder, Purpose, Request};
use crate::base::error::Error;
use crate::make::{Applier, BaseMap, Context, Generator, Maker};
use crate::options::Title;

pub(super) struct PreparedMaker {
    pub maker: Box<dyn Maker>,
    pub inputs: Arc<Inputs>,
}

impl Reader<'_> {
    pub(super) fn prepare(self, request: &Request) -> Result<PreparedMaker, Error> {
        let (settings, listener) = (&request.making_settings(), self.listener);
        // A preset serves every game, so only stories that the host has asked for by name are refused.
        let for_game = |mut context: Context| {
            context.options.stories &=
                context.game().has_events() || request.settings.options.stories;
            context
        };

        let Some(path) = request.origin.map() else {
            let context = for_game(self.context(settings, settings.game())?);
            let (maker, inputs) = (
                Box::new(Generator::new(context)?),
                self.inputs(settings, &[]),
            );
            return Ok(PreparedMaker { maker, inputs });
        };
        let (planes, game) = self.planes(path, settings.options.game)?;
        let inputs = self.inputs(settings, &planes);
        // The library is loaded meanwhile, and its notices wait, so that their order does not depend on the threads.
        let of_library = Collector::like(listener);
        let (base, context) = rayon::join(
            || BaseMap::new(self.document(planes, game, request)?, &settings.options),
            || {
                Reader {
                    listener: &of_library,
                    ..self
                }
                .context(settings, game)
            },
        );
        (of_library.into_notices().into_iter()).for_each(|it| listener.tell(it));
        let (base, mut context) = (base?, for_game(context?));
        // Beside its original, a copy lacks nothing that the original has.
        if request.output.folder != Folder::Usual {
            base.document
                .missing_picture_warnings()
                .for_each(|it| listener.warn(it));
        }
        let by_name = request.output.name.as_ref().map(|it| Title(it.to_string()));
        context.options.title = context.options.title.or(by_name);
        let maker = Box::new(match request.output.purpose {
            Purpose::Measure => Applier::for_trials(base, context)?,
            _ => Applier::new(base, context)?,
        });

        Ok(PreparedMaker { maker, inputs })
    }
}
