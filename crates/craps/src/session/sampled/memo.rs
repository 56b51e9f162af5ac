//! A hash table for the hot loops. Nearly every look-up finds its key in the first place that it
//! tries, which takes a third of the instructions of a general table.

pub struct Memo<Value> {
    /// A power of two in length, and at most half full. A key that finds its place taken tries the
    /// next.
    places: Vec<(u64, Value)>,
    len: usize,
    /// What brings a hash down to a place.
    shift: u32,
}

const VACANT: u64 = u64::MAX;
/// 2^64 over the golden ratio, which spreads neighbouring keys evenly.
const SCRAMBLER: u64 = 0x9e37_79b9_7f4a_7c15;
/// A table of fewer places than this is kept emptier still, since its size costs nothing.
const SMALL: usize = 1 << 15;

impl<Value: Copy + Default> Memo<Value> {
    pub fn new() -> Self {
        Self::with_places(64)
    }

    fn with_places(count: usize) -> Self {
        Self {
            places: vec![(VACANT, Value::default()); count],
            len: 0,
            shift: u64::BITS - count.ilog2(),
        }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.places[..])
    }

    #[inline(always)]
    pub fn get(&self, key: u64) -> Option<Value> {
        let (found, value) = self.places[self.place(key)];
        (found == key).then_some(value)
    }

    /// The key must be new. Returns the value.
    pub fn insert(&mut self, key: u64, value: Value) -> Value {
        let places_per_key = if self.places.len() < SMALL { 8 } else { 2 };
        if self.len * places_per_key >= self.places.len() {
            let old = std::mem::replace(self, Self::with_places(2 * self.places.len()));
            old.places
                .into_iter()
                .filter(|it| it.0 != VACANT)
                .for_each(|(key, value)| _ = self.insert(key, value));
        }
        let place = self.place(key);
        self.places[place] = (key, value);
        self.len += 1;
        value
    }

    /// Where the key is, or would go.
    #[inline(always)]
    fn place(&self, key: u64) -> usize {
        let mut place = (key.wrapping_mul(SCRAMBLER) >> self.shift) as usize;
        while self.places[place].0 != key && self.places[place].0 != VACANT {
            place = (place + 1) & (self.places.len() - 1);
        }
        place
    }
}
