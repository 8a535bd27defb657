//! The atlas's storage: a generational arena, also called a slot map.
//!
//! A key is the index of a slot and the slot's generation when the key was made. Removing a value raises the
//! generation, so the slot can be used again and old keys no longer match it.

/// Names one value of a [`Slots`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SlotKey {
    pub index: u32,
    pub generation: u32,
}

impl SlotKey {
    /// Matches no slot.
    pub const NONE: Self = Self { index: u32::MAX, generation: u32::MAX };
}

#[derive(Debug, Clone)]
struct Slot<T> {
    generation: u32,
    value: Option<T>,
}

/// Named values that can be added and removed in any order.
#[derive(Debug, Clone)]
pub struct Slots<T> {
    slots: Vec<Slot<T>>,
    /// Names are stored apart from the values, because drawing never reads them.
    names: Vec<String>,
    free: Vec<u32>,
}

impl<T> Slots<T> {
    pub fn add(&mut self, name: String, value: T) -> SlotKey {
        let index = self.free.pop().unwrap_or_else(|| {
            self.slots.push(Slot { generation: 0, value: None });
            self.names.push(String::new());
            self.slots.len() as u32 - 1
        });
        let slot = &mut self.slots[index as usize];
        (slot.value, self.names[index as usize]) = (Some(value), name);
        SlotKey { index, generation: slot.generation }
    }

    #[inline(always)]
    pub fn get(&self, key: SlotKey) -> Option<&T> {
        self.slots.get(key.index as usize).filter(|slot| slot.generation == key.generation)?.value.as_ref()
    }

    #[inline]
    pub fn get_mut(&mut self, key: SlotKey) -> Option<&mut T> {
        self.slot_mut(key)?.value.as_mut()
    }

    /// The name of a value, or `""` if the key is stale.
    pub fn name(&self, key: SlotKey) -> &str {
        self.get(key).map_or("", |_| &self.names[key.index as usize])
    }

    pub fn remove(&mut self, key: SlotKey) -> Option<T> {
        let slot = self.slot_mut(key)?;
        let value = slot.value.take()?;
        // A slot that has used up its generations stays empty, so that no key ever matches twice.
        if slot.generation < u32::MAX {
            slot.generation += 1;
            self.free.push(key.index);
        }
        self.names[key.index as usize] = String::new();
        Some(value)
    }

    pub fn clear(&mut self) {
        for index in (0..self.slots.len()).rev() {
            self.remove(SlotKey { index: index as u32, generation: self.slots[index].generation });
        }
    }

    #[inline]
    fn slot_mut(&mut self, key: SlotKey) -> Option<&mut Slot<T>> {
        self.slots.get_mut(key.index as usize).filter(|slot| slot.generation == key.generation)
    }
}

impl<T> Default for Slots<T> {
    fn default() -> Self {
        Self { slots: Vec::new(), names: Vec::new(), free: Vec::new() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn adding_and_removing_reuses_one_slot() {
        let mut slots = Slots::default();
        for number in 0..100 {
            let key = slots.add(String::new(), number);
            assert_eq!((key.index, slots.remove(key)), (0, Some(number)));
        }
    }

    #[test]
    fn a_slot_is_retired_when_its_generations_run_out() {
        let mut slots = Slots::default();
        slots.add(String::new(), 'a');
        slots.slots[0].generation = u32::MAX;
        let last = SlotKey { index: 0, generation: u32::MAX };
        assert_eq!(slots.remove(last), Some('a'));
        assert_eq!(slots.add(String::new(), 'b').index, 1);
        assert_eq!(slots.get(last), None);
    }
}
