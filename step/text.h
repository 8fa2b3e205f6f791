// Copyright (c) 2027 The Spectral_segmentation contributors.
//
// This file is part of Spectral_segmentation, a package for CGAL (www.cgal.org).
//
// $URL$
// $Id$
// SPDX-License-Identifier: GPL-3.0-or-later

#ifndef SPECTRAL_SEGMENTATION_STEP_TEXT_H
#define SPECTRAL_SEGMENTATION_STEP_TEXT_H

#include "curves_on_plane.h"

#include <CGAL/Spectral_segmentation/internal/support/Execution.h>

#include <APIHeaderSection_MakeHeader.hxx>
#include <BRepCheck_Analyzer.hxx>
#include <Interface_Static.hxx>
#include <Message.hxx>
#include <Message_Messenger.hxx>
#include <Message_ProgressIndicator.hxx>
#include <STEPConstruct.hxx>
#include <STEPControl_Controller.hxx>
#include <STEPControl_Reader.hxx>
#include <STEPControl_Writer.hxx>
#include <StepBasic_Product.hxx>
#include <StepData_Protocol.hxx>
#include <StepData_StepModel.hxx>
#include <StepData_StepWriter.hxx>
#include <StepRepr_RepresentationItem.hxx>
#include <TCollection_HAsciiString.hxx>
#include <TransferBRep.hxx>
#include <Transfer_FinderProcess.hxx>
#include <Transfer_TransientProcess.hxx>
#include <XSControl_TransferReader.hxx>
#include <XSControl_TransferWriter.hxx>
#include <XSControl_WorkSession.hxx>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <boost/locale/encoding_utf.hpp>
#include <exception>
#include <map>
#include <mutex>
#include <set>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

namespace step {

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

/// Lets the visitor cancel. OpenCASCADE would swallow its exception, so that is kept for later.
class Interruption : public Message_ProgressIndicator
{
public:
  explicit Interruption(const CGAL::Spectral_segmentation::internal::Execution& execution)
      : m_execution(execution)
  {}

  void rethrow() const
  {
    if(m_exception)
      std::rethrow_exception(m_exception);
  }

private:
  void Show(const Message_ProgressScope&, bool) override {}
  bool UserBreak() override
  {
    try
    {
      m_execution.poll();
    }
    catch(...)
    {
      m_exception = std::current_exception();
    }
    return m_exception != nullptr;
  }

  const CGAL::Spectral_segmentation::internal::Execution& m_execution;
  std::exception_ptr m_exception;
};

/// OpenCASCADE escapes backslashes, but not control characters, and its reader can take an escaped quote for the end.
inline Handle(TCollection_HAsciiString) as_text(std::string name)
{
  name = boost::locale::conv::utf_to_utf<char>(name); // Drops what is no UTF-8.
  boost::replace_all(name, "'", "’");
  std::replace_if(name.begin(), name.end(), [](unsigned char c) { return c < ' ' || c == 0x7F; }, '?');
  return new TCollection_HAsciiString(name.c_str());
}

/// The STEP text of a shape.
struct Text
{
  std::string content;
  std::vector<int> faces; ///< The number of each one's entity.
};

inline std::mutex settings_mutex;

inline Text to_text(const TopoDS_Shape& shape, const std::vector<TopoDS_Shape>& faces, const char* unit,
                    const std::string& name, const CGAL::Spectral_segmentation::internal::Execution& execution)
{
  const std::lock_guard lock(settings_mutex);
  // A reader takes the file's precision for the length below which it may drop an edge.
  const Settings settings({{"write.step.unit", unit}, {"write.step.assembly", "Off"}, {"write.precision.mode", "Min"}});
  STEPControl_Writer writer;
  Interruption interruption(execution);
  const IFSelect_ReturnStatus status = writer.Transfer(shape, STEPControl_AsIs, true, interruption.Start());
  interruption.rethrow();
  if(status != IFSelect_RetDone)
    throw std::runtime_error("OpenCASCADE cannot turn the solid into STEP");
  const Handle(StepData_StepModel) model = writer.Model();
  for(int i = 1; i <= model->NbEntities(); ++i)
    if(const auto product = Handle(StepBasic_Product)::DownCast(model->Value(i)))
    {
      product->SetId(as_text(name));
      product->SetName(as_text(name));
    }
  APIHeaderSection_MakeHeader header(model);
  header.SetName(as_text(name));
  header.SetAuthorValue(1, as_text(""));
  header.SetOrganizationValue(1, as_text(""));
  header.SetOriginatingSystem(as_text("CGAL Spectral_segmentation"));
  StepData_StepWriter text(model);
  text.SendModel(Handle(StepData_Protocol)::DownCast(model->Protocol()));
  std::ostringstream stream;
  if(!text.Print(stream))
    throw std::runtime_error("OpenCASCADE cannot write the STEP text");
  Text result{stream.str(), {}};
  for(const TopoDS_Shape& face : faces)
    result.faces.push_back(
        model->Number(STEPConstruct::FindEntity(writer.WS()->TransferWriter()->FinderProcess(), face)));
  return result;
}

/// The positions of the faces that are invalid once they have been read. STEP holds no tolerances, so a reader works
/// them out anew, and mends what it takes for gaps.
inline std::set<std::size_t> faces_lost_in_reading(const Text& text,
                                                   const CGAL::Spectral_segmentation::internal::Execution& execution)
{
  const std::lock_guard lock(settings_mutex);
  const Settings settings({});
  std::istringstream stream(text.content);
  STEPControl_Reader reader;
  if(reader.ReadStream("", stream) != IFSelect_RetDone)
    throw std::runtime_error("OpenCASCADE cannot read its own STEP text");
  Interruption interruption(execution);
  reader.TransferRoots(interruption.Start());
  interruption.rethrow();
  std::set<std::size_t> lost;
  for(std::size_t i = 0; i < text.faces.size(); ++i)
  {
    execution.poll();
    const TopoDS_Shape face = text.faces[i] == 0
                                  ? TopoDS_Shape()
                                  : TransferBRep::ShapeResult(reader.WS()->TransferReader()->TransientProcess(),
                                                              reader.Model()->Value(text.faces[i]));
    const bool is_face = !face.IsNull() && face.ShapeType() == TopAbs_FACE;
    if(is_face)
      store_curves_on_plane(TopoDS::Face(face));
    if(!is_face || !BRepCheck_Analyzer(face).IsValid())
      lost.insert(i);
  }
  return lost;
}

} // namespace step

#endif // SPECTRAL_SEGMENTATION_STEP_TEXT_H
