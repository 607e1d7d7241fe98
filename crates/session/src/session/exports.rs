//! What a user takes away: a record, links, or a backup.

use common::Rejected;
use common::words::counted;
use live::{LiveGame, Record};

use super::Session;
use crate::backup::{self, Made};
use crate::error::RequestError;
use crate::link::Links;
use crate::message::Reply;
use crate::profile::Profile;

type Answer = Result<Vec<Reply>, RequestError>;

impl Session {
    pub(super) fn export(&self, id: Option<i64>) -> Answer {
        let number = id.or(self.activity.id()).or(self.activity.replayed());
        let name = number.map_or("hedgerow.json".to_owned(), |id| format!("hedgerow-{id}.json"));
        Ok(vec![Reply::Download { name, text: self.record(id)? }])
    }

    pub(super) fn share(&self, id: Option<i64>) -> Answer {
        let record = Record::parse(&self.record(id)?);
        let record = record.map_err(|error| RequestError::Record(Rejected::because(error)))?;
        let of_day = match record.start() {
            Ok(LiveGame::Garden(play)) => play.day().zip(play.player().cloned()),
            _ => None,
        };
        let links = Links::of_record(&record);
        Ok(vec![Reply::Links(match of_day {
            Some((day, player)) => {
                links.with_day(day, &Profile::of(player, &*self.host.storage).garden)
            }
            None => links,
        })])
    }

    pub(super) fn back_up(&self) -> Answer {
        let Made { text, left_out } = backup::make(&*self.host.storage)?;
        let count = left_out.len();
        let notice = (count > 0)
            .then(|| Reply::notice(format!("the backup lacks {}", counted(count, "damaged game"))));
        let download = Reply::Download { name: "hedgerow-backup.json".to_owned(), text };
        Ok([download].into_iter().chain(notice).collect())
    }

    /// The record of a saved game, or else of the open one.
    pub(super) fn record(&self, id: Option<i64>) -> Result<String, RequestError> {
        match id {
            Some(id) => Ok(self.host.storage.record(id)?),
            None => Ok(self.activity.record().ok_or(RequestError::NoGameOpen)?.to_file()),
        }
    }
}
