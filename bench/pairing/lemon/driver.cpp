// Pairs an even Swiss field with LEMON, on the full graph.
//
// In: the number of players; then for each their points, the number of their
// past opponents, and those opponents. Out: the rematches, the sum of squared
// gaps, then the wall and CPU seconds of the matching alone.

#include <lemon/matching.h>
#include <lemon/smart_graph.h>

#include <chrono>
#include <ctime>
#include <iostream>
#include <vector>

using Graph = lemon::SmartGraph;
using Weights = Graph::EdgeMap<long long>;

// More than the squared gaps of any round of battles add up to.
constexpr long long rematch = 1LL << 32;

int main() {
  int n = 0;
  std::cin >> n;
  std::vector<long long> points(n);
  std::vector<std::vector<bool>> met(n, std::vector<bool>(n));
  for (int a = 0; a < n; a++) {
    int opponents = 0;
    std::cin >> points[a] >> opponents;
    for (int b; opponents-- > 0 && std::cin >> b;) met[a][b] = met[b][a] = true;
  }

  Graph graph;
  graph.reserveEdge(n * (n - 1) / 2);
  for (int a = 0; a < n; a++) graph.addNode();
  Weights weights(graph);
  for (int a = 0; a < n; a++) {
    for (int b = a + 1; b < n; b++) {
      const long long gap = points[a] - points[b];
      weights[graph.addEdge(graph.nodeFromId(a), graph.nodeFromId(b))] = -(gap * gap + met[a][b] * rematch);
    }
  }

  const auto wall = std::chrono::steady_clock::now();
  const auto cpu = std::clock();
  lemon::MaxWeightedPerfectMatching<Graph, Weights> matching(graph, weights);
  if (!std::cin || !matching.run()) return 1;
  const double cpuSeconds = double(std::clock() - cpu) / CLOCKS_PER_SEC;
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - wall;

  const long long cost = -matching.matchingWeight();
  std::cout << cost / rematch << ' ' << cost % rematch << ' ' << elapsed.count() << ' ' << cpuSeconds << '\n';
}
