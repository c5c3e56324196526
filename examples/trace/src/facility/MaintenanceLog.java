package facility;

import java.util.ArrayList;
import java.util.List;

/** What the caretaker has found at each inspection. */
public class MaintenanceLog {
  private final List<String> entries = new ArrayList<>();

  public void recordFacilityCondition(Facility facility, String condition) {
    facility.updateCondition(condition);
    entries.add(condition);
  }

  public void reportDamage(Facility facility) {
    recordFacilityCondition(facility, "damaged");
    facility.closeFacility();
  }
}
