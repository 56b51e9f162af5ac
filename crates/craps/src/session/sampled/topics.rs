//! The news in a few bits. Facts that a strategy never tells apart make up one topic, and a topic
//! is a bit, so the news from several parts of a strategy is joined by a bitwise or.

use crate::strategy::{News, Strategy};

pub struct Topics(Vec<News>);

impl Topics {
    pub const MOST: usize = 24;

    /// `None` if there are too many.
    pub fn new(strategy: &Strategy) -> Option<Self> {
        let mut topics = Vec::<News>::new();
        for cue in strategy.cues(strategy.whole()) {
            let fresh = topics.iter().fold(cue, |fresh, &topic| fresh - topic);
            let halves = topics.into_iter().flat_map(|topic| [topic & cue, topic - cue]);
            topics = halves.chain([fresh]).filter(|&topic| topic != News::NONE).collect();
        }
        (topics.len() <= Self::MOST).then_some(Self(topics))
    }

    pub fn encode(&self, news: News) -> u32 {
        self.0.iter().rev().fold(0, |bits, &topic| bits << 1 | u32::from(news.has_any_of(topic)))
    }

    /// News that the strategy takes just as it would the news that was encoded.
    pub fn decode(&self, bits: u32) -> News {
        let told = self.0.iter().enumerate().filter(|(bit, _)| bits >> bit & 1 == 1);
        told.fold(News::NONE, |news, (_, &topic)| news | topic)
    }
}
