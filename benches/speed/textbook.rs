//! The baseline: each puzzle as a good contestant writes it, with a dense array, a queue and
//! buffered input and output.

use std::collections::VecDeque;
use std::io::{self, BufWriter, Write};

const POWERS: [u32; 10] =
    [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000, 1_000_000_000];

/// By value, each number's distance, or -1.
pub fn distances(start: u32) -> Vec<i8> {
    let cap = start.ilog10() as usize + 1;
    let mut distances = vec![-1; POWERS[cap] as usize];
    distances[start as usize] = 0;
    let mut queue = VecDeque::from([start]);
    while let Some(number) = queue.pop_front() {
        let further = distances[number as usize] + 1;
        let mut visit = |next: u32| {
            if distances[next as usize] < 0 {
                distances[next as usize] = further;
                queue.push_back(next);
            }
        };
        // Place 0 is the last digit, and `above[place]` is the number from there leftwards.
        let (mut above, mut digits, mut length) = ([number; 10], [0; 9], 0);
        while above[length] > 0 {
            (above[length + 1], digits[length]) = (above[length] / 10, above[length] % 10);
            length += 1;
        }
        for low in 0..length {
            for high in low + 1..length {
                let gap = POWERS[high] - POWERS[low];
                visit(number + digits[low] * gap - digits[high] * gap);
            }
            let below = number - above[low] * POWERS[low];
            if length > 1 {
                visit(above[low + 1] * POWERS[low] + below);
            }
            if low > 0 && length < cap {
                for digit in digits[low] + 1..digits[low - 1] {
                    visit((above[low] * 10 + digit) * POWERS[low] + below);
                }
            }
        }
    }
    distances
}

pub fn solve_digits() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u32>().unwrap());
    let distances = distances(numbers.next().unwrap());
    let mut out = BufWriter::new(io::stdout().lock());
    for target in numbers.skip(1) {
        writeln!(out, "{}", distances.get(target as usize).unwrap_or(&-1)).unwrap();
    }
}

fn rank(cells: &[u8]) -> usize {
    (0..8).fold(0, |rank, at| {
        rank * (8 - at) + cells[at..].iter().filter(|&&cell| cell < cells[at]).count()
    })
}

/// By rank, each board's last letter and the rank before it.
pub fn last_moves() -> Vec<(u8, u16)> {
    let mut last = vec![(0, 0); 40_320];
    last[0].0 = b'-';
    let mut queue = VecDeque::from([(*b"12345678", 0)]);
    while let Some((board, before)) = queue.pop_front() {
        for (letter, image) in [(b'A', b"87654321"), (b'B', b"41236785"), (b'C', b"17245368")] {
            let next = image.map(|place| board[usize::from(place - b'1')]);
            let at = rank(&next);
            if last[at].0 == 0 {
                last[at] = (letter, before);
                queue.push_back((next, at as u16));
            }
        }
    }
    last
}

pub fn solve_board() {
    let cells: Vec<u8> =
        io::read_to_string(io::stdin()).unwrap().bytes().filter(u8::is_ascii_digit).collect();
    let (last, mut at, mut word) = (last_moves(), rank(&cells), String::new());
    while at != 0 {
        word.insert(0, last[at].0.into());
        at = last[at].1.into();
    }
    println!("{}\n{word}", word.len());
}
