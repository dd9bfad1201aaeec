// Right, with habits: a package, a public class named unlike its file, and USACO's files.
package training;

import java.nio.file.*;
import java.util.*;

public class msquare {
    static final String[] IMAGES = {"87654321", "41236785", "17245368"};

    public static void main(String[] args) throws Exception {
        String target = Files.readAllLines(Paths.get("msquare.in")).get(0).replace(" ", "");
        Map<String, String> words = new HashMap<>();
        words.put("12345678", "");
        Deque<String> todo = new ArrayDeque<>(words.keySet());
        while (!words.containsKey(target)) {
            String board = todo.remove();
            for (int move = 0; move < 3; move++) {
                StringBuilder next = new StringBuilder();
                for (char place : IMAGES[move].toCharArray()) next.append(board.charAt(place - '1'));
                String word = words.get(board) + (char) ('A' + move);
                if (words.putIfAbsent(next.toString(), word) == null) todo.add(next.toString());
            }
        }
        String word = words.get(target);
        Files.write(Paths.get("msquare.out"), Arrays.asList("" + word.length(), word));
    }
}
