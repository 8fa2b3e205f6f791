// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#include "Topology.h"

#include <CGAL/Spectral_segmentation/internal/interface/step_writer.h>

#include <APIHeaderSection_MakeHeader.hxx>
#include <Interface_Static.hxx>
#include <Message.hxx>
#include <Message_Messenger.hxx>
#include <STEPControl_Controller.hxx>
#include <STEPControl_Writer.hxx>
#include <StepData_Protocol.hxx>
#include <StepData_StepModel.hxx>
#include <StepData_StepWriter.hxx>
#include <TCollection_HAsciiString.hxx>

#include <boost/algorithm/string/replace.hpp>

#include <algorithm>
#include <map>
#include <mutex>
#include <ostream>
#include <stdexcept>

namespace step {
namespace {

/// Builds the shape, and gives up faces until OpenCASCADE takes all.
TopoDS_Shape valid_shape(const SS::internal::Solid_maker& maker, double millimeters_in_unit, Solid& solid,
                         const SS::internal::Execution& execution)
{
  constexpr int rounds_with_splines = 5, most_rounds = 16;
  for(int round = 0; round <= most_rounds + 1; ++round)
  {
    maker.build(solid, execution);
    const Topology topology(solid, millimeters_in_unit, execution);
    if(topology.is_sound())
      if(TopoDS_Shape shape = topology.shape(); !shape.IsNull())
        return shape;
    SS::internal::Refusal refusal = topology.refusal();
    refusal.wants_facets = round >= rounds_with_splines;
    for(std::size_t face = 0; face < solid.faces.size() && (topology.is_sound() || round == most_rounds); ++face)
      refusal.faces.insert(face);
    maker.give_up(refusal, execution);
  }
  throw std::runtime_error("not even the facets of the mesh make a valid solid; it may fold onto itself");
}

/// While this lives, OpenCASCADE prints nothing and has our settings.
class Settings
{
public:
  explicit Settings(const std::map<std::string, std::string>& values)
      : m_printers(Message::DefaultMessenger()->Printers())
  {
    Message::DefaultMessenger()->ChangePrinters().Clear();
    STEPControl_Controller::Init();
    for(const auto& [name, value] : values)
    {
      m_before[name] = Interface_Static::CVal(name.c_str());
      Interface_Static::SetCVal(name.c_str(), value.c_str());
    }
  }

  Settings(const Settings&) = delete;
  Settings& operator=(const Settings&) = delete;

  ~Settings()
  {
    for(const auto& [name, value] : m_before)
      Interface_Static::SetCVal(name.c_str(), value.c_str());
    Message::DefaultMessenger()->ChangePrinters() = m_printers;
  }

private:
  Message_SequenceOfPrinters m_printers;
  std::map<std::string, std::string> m_before;
};

void write(std::ostream& stream, const TopoDS_Shape& shape, const char* unit, std::string name)
{
  // OpenCASCADE escapes backslashes, but not control characters, and its reader can take an escaped quote for the end.
  boost::replace_all(name, "'", "’");
  std::replace_if(
      name.begin(), name.end(), [](unsigned char c) { return c < ' ' || c == 0x7F; }, '?');
  static std::mutex mutex;
  const std::lock_guard lock(mutex);
  // A reader takes the file's precision for the length below which it may drop an edge.
  const Settings settings({{"write.step.unit", unit},
                           {"write.step.product.name", name},
                           {"write.step.assembly", "Off"},
                           {"write.precision.mode", "Min"}});
  STEPControl_Writer writer;
  if(writer.Transfer(shape, STEPControl_AsIs) != IFSelect_RetDone)
    throw std::runtime_error("OpenCASCADE cannot turn the solid into STEP");
  APIHeaderSection_MakeHeader header(writer.Model());
  header.SetName(new TCollection_HAsciiString(name.c_str()));
  header.SetAuthorValue(1, new TCollection_HAsciiString(""));
  header.SetOrganizationValue(1, new TCollection_HAsciiString(""));
  header.SetOriginatingSystem(new TCollection_HAsciiString("CGAL Spectral_segmentation"));
  StepData_StepWriter text(writer.Model());
  text.SendModel(Handle(StepData_Protocol)::DownCast(writer.Model()->Protocol()));
  if(!text.Print(stream) || !stream)
    throw std::runtime_error("the STEP text cannot be written");
}

} // namespace
} // namespace step

void CGAL::Spectral_segmentation::internal::cgal_spectral_segmentation_write_step(
    std::ostream& stream, const Solid_maker& maker, Length_unit unit, const std::string& name,
    Boundary_representation& written, const Execution& execution)
{
  const std::map<Length_unit, std::pair<double, const char*>> units{{Length_unit::millimeter, {1, "MM"}},
                                                                    {Length_unit::centimeter, {10, "CM"}},
                                                                    {Length_unit::meter, {1000, "M"}},
                                                                    {Length_unit::inch, {25.4, "INCH"}}};
  try
  {
    const TopoDS_Shape shape = step::valid_shape(maker, units.at(unit).first, written, execution);
    execution.report(1);
    step::write(stream, shape, units.at(unit).second, name);
  }
  catch(const Standard_Failure& failure)
  {
    throw std::runtime_error(std::string("OpenCASCADE failed: ") + failure.GetMessageString());
  }
}
