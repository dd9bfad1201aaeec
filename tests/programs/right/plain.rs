// Right, and plain.
use std::collections::{HashMap, VecDeque};

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let target: Vec<u8> = input.bytes().filter(u8::is_ascii_digit).collect();
    let mut words = HashMap::from([(b"12345678".to_vec(), String::new())]);
    let mut todo = VecDeque::from([b"12345678".to_vec()]);
    while !words.contains_key(&target) {
        let board = todo.pop_front().unwrap();
        for (letter, image) in [('A', b"87654321"), ('B', b"41236785"), ('C', b"17245368")] {
            let next: Vec<u8> = image.iter().map(|place| board[usize::from(place - b'1')]).collect();
            if !words.contains_key(&next) {
                words.insert(next.clone(), format!("{}{letter}", words[&board]));
                todo.push_back(next);
            }
        }
    }
    println!("{}\n{}", words[&target].len(), words[&target]);
}
