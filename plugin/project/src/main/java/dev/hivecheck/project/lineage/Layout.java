package dev.hivecheck.project.lineage;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.elk.alg.layered.LayeredLayoutProvider;
import org.eclipse.elk.alg.layered.options.LayeredMetaDataProvider;
import org.eclipse.elk.alg.layered.options.LayeredOptions;
import org.eclipse.elk.core.data.LayoutMetaDataService;
import org.eclipse.elk.core.options.Direction;
import org.eclipse.elk.core.util.BasicProgressMonitor;
import org.eclipse.elk.graph.ElkEdge;
import org.eclipse.elk.graph.ElkEdgeSection;
import org.eclipse.elk.graph.ElkNode;
import org.eclipse.elk.graph.util.ElkGraphUtil;

/** Lays tables out from left to right, with the Eclipse Layout Kernel. */
final class Layout {
  private final ElkNode graph = ElkGraphUtil.createGraph();
  private final Map<String, ElkNode> boxes = new HashMap<>();

  static {
    LayoutMetaDataService.getInstance()
        .registerLayoutMetaDataProviders(new LayeredMetaDataProvider());
  }

  void addBox(String name, int width, int height) {
    ElkNode box = ElkGraphUtil.createNode(graph);
    box.setDimensions(width, height);
    boxes.put(name, box);
  }

  void addArrow(String from, String to) {
    ElkGraphUtil.createSimpleEdge(boxes.get(from), boxes.get(to));
  }

  void run() {
    graph.setProperty(LayeredOptions.DIRECTION, Direction.RIGHT);
    graph.setProperty(LayeredOptions.SPACING_NODE_NODE_BETWEEN_LAYERS, 90.0);
    graph.setProperty(LayeredOptions.SPACING_NODE_NODE, 30.0);
    new LayeredLayoutProvider().layout(graph, new BasicProgressMonitor());
  }

  /** The box's x, y, width and height. */
  List<Long> box(String name) {
    ElkNode box = requireNonNull(boxes.get(name));
    return rounded(box.getX(), box.getY(), box.getWidth(), box.getHeight());
  }

  /** The points of each arrow, in the order in which they were added. */
  List<List<List<Long>>> arrows() {
    return graph.getContainedEdges().stream().map(Layout::points).toList();
  }

  private static List<List<Long>> points(ElkEdge arrow) {
    ElkEdgeSection route = arrow.getSections().get(0);
    List<List<Long>> points =
        new ArrayList<>(List.of(rounded(route.getStartX(), route.getStartY())));
    route.getBendPoints().forEach(bend -> points.add(rounded(bend.getX(), bend.getY())));
    points.add(rounded(route.getEndX(), route.getEndY()));
    return points;
  }

  private static List<Long> rounded(double... numbers) {
    return Arrays.stream(numbers).mapToObj(Math::round).toList();
  }
}
