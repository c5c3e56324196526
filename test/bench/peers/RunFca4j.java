import com.sun.management.OperatingSystemMXBean;
import fr.lirmm.fca4j.algo.AbstractAlgo;
import fr.lirmm.fca4j.algo.ExploRCA;
import fr.lirmm.fca4j.cli.io.CXTReader;
import fr.lirmm.fca4j.cli.io.RCFTReader;
import fr.lirmm.fca4j.core.IBinaryContext;
import fr.lirmm.fca4j.core.IConceptOrder;
import fr.lirmm.fca4j.core.natif.*;
import java.io.File;
import java.lang.management.ManagementFactory;
import java.util.function.IntSupplier;

/**
 * Times FCA4J on a context or a family, without loading and writing: RunFca4j FILE ALGORITHM. The last line that it
 * prints is the best of up to five runs, as JSON.
 */
public class RunFca4j {
  static final long PATIENCE_NANOS = 3_000_000_000L;

  @SuppressWarnings("unchecked")
  static AbstractAlgo<IConceptOrder> create(String name, IBinaryContext context, boolean forRca) {
    return switch (name) {
      case "PARALLEL_CBO" -> FastLatticeCbO.create(context, forRca);
      case "ADD_EXTENT" -> FastLatticeAddExtent.create(context, forRca);
      case "CERES" -> FastAOCPosetCeres.create(context);
      case "HERMES" -> FastAOCPosetHermes.create(context);
      default -> throw new IllegalArgumentException(name);
    };
  }

  /** Loads the file, and returns the work on it, which counts the concepts. */
  static IntSupplier prepare(String file, String name) throws Exception {
    if (!file.endsWith(".rcft")) {
      var context = CXTReader.read(new File(file));
      return () -> {
        var algorithm = create(name, context, false);
        algorithm.run();
        return algorithm.getResult().getConceptCount();
      };
    }
    var rca = new ExploRCA(RCFTReader.read(file, false), false) {
      protected AbstractAlgo<IConceptOrder> createAlgo(IBinaryContext context, int step) {
        return create(name, context, true);
      }
    };
    return () -> {
      do rca.computeStep(); while (!rca.stopCondition());
      return rca.getConceptOrderFamily().totalConceptNb();
    };
  }

  public static void main(String[] args) throws Exception {
    var system = (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
    String backEnd = NativeBridge.isAvailable() ? "C" : "Java";
    long cpu = Long.MAX_VALUE, wall = Long.MAX_VALUE, deadline = System.nanoTime() + PATIENCE_NANOS;
    int concepts = 0;
    for (int run = 0; run < 5 && System.nanoTime() < deadline; run++) {
      var work = prepare(args[0], args[1]);
      long cpuBefore = system.getProcessCpuTime(), wallBefore = System.nanoTime();
      concepts = work.getAsInt();
      cpu = Math.min(cpu, system.getProcessCpuTime() - cpuBefore);
      wall = Math.min(wall, System.nanoTime() - wallBefore);
    }
    System.out.printf("%n{\"name\":\"FCA4J %s %s\",\"cpu\":%d,\"wall\":%d,\"concepts\":%d}%n",
        backEnd, args[1], cpu / 1_000_000, wall / 1_000_000, concepts);
    System.exit(0);
  }
}
