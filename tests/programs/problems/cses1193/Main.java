import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] first = br.readLine().split(" ");
        int n = Integer.parseInt(first[0]), m = Integer.parseInt(first[1]), a = 0, b = 0;
        char[][] g = new char[n][];
        for (int i = 0; i < n; i++) {
            g[i] = br.readLine().toCharArray();
            for (int j = 0; j < m; j++) {
                if (g[i][j] == 'A') a = i * m + j;
                if (g[i][j] == 'B') b = i * m + j;
            }
        }
        int[] dx = {1, -1, 0, 0}, dy = {0, 0, 1, -1}, q = new int[n * m];
        byte[] how = new byte[n * m];
        int head = 0, tail = 0;
        q[tail++] = a;
        g[a / m][a % m] = '#';
        while (head < tail) {
            int c = q[head++];
            for (int k = 0; k < 4; k++) {
                int x = c / m + dx[k], y = c % m + dy[k];
                if (x < 0 || y < 0 || x >= n || y >= m || g[x][y] == '#') continue;
                g[x][y] = '#';
                how[x * m + y] = (byte) k;
                q[tail++] = x * m + y;
            }
        }
        if (g[b / m][b % m] == 'B') {
            System.out.println("NO");
            return;
        }
        StringBuilder sb = new StringBuilder();
        for (int c = b; c != a; c -= dx[how[c]] * m + dy[how[c]]) sb.append("DURL".charAt(how[c]));
        System.out.println("YES");
        System.out.println(sb.length());
        System.out.println(sb.reverse());
    }
}
