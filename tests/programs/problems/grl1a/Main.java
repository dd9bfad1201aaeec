import java.io.*;
import java.util.*;

public class Main {
    static StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt(), m = nextInt(), s = nextInt();
        int[] head = new int[n], next = new int[m], to = new int[m], w = new int[m], d = new int[n];
        Arrays.fill(head, -1);
        for (int i = 0; i < m; i++) {
            int u = nextInt();
            to[i] = nextInt();
            w[i] = nextInt();
            next[i] = head[u];
            head[u] = i;
        }
        Arrays.fill(d, Integer.MAX_VALUE);
        d[s] = 0;
        PriorityQueue<int[]> pq = new PriorityQueue<>((a, b) -> a[0] - b[0]);
        pq.add(new int[] {0, s});
        while (!pq.isEmpty()) {
            int[] c = pq.poll();
            if (c[0] > d[c[1]]) continue;
            for (int i = head[c[1]]; i >= 0; i = next[i])
                if (c[0] + w[i] < d[to[i]]) {
                    d[to[i]] = c[0] + w[i];
                    pq.add(new int[] {d[to[i]], to[i]});
                }
        }
        StringBuilder sb = new StringBuilder();
        for (int x : d) sb.append(x == Integer.MAX_VALUE ? "INF" : String.valueOf(x)).append('\n');
        System.out.print(sb);
    }
}
