package reservation;

import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Which court is taken when. */
public class Schedule {
  private final Map<String, Reservation> byCode = new HashMap<>();

  public Reservation findReservationByCode(String code) {
    return byCode.get(code);
  }

  public List<Reservation> findReservationsOn(LocalDate date) {
    return byCode.values().stream().filter(reservation -> reservation.date.equals(date)).toList();
  }
}
